#pragma once

#include "core/base/budget.h"
#include "core/base/result.h"
#include "core/sweeper/position.h"
#include "core/sweeper/solver/failure.h"

#include <optional>

namespace flagday::sweeper {

/// The dig that is most likely to win when no cell is safe, and why.
struct Guess {
    enum class Reason : std::uint8_t {
        /// No cell is safer.
        Safest,
        /// If it is a mine, it is one in an even bet that no number will ever settle.
        EvenBet,
        /// It is riskier than the safest, but there is more to learn from it.
        Informative,
        /// It is riskier than the safest, but part of its risk is that of an even bet to come.
        Forestalling,
        /// Every way to play to the end was tried.
        Searched,
    };

    Cell cell;
    Reason reason = Reason::Safest;
    /// Of a mine in this cell, and in the safest one.
    double chance = 0;
    double leastChance = 0;
    /// With the best play to the end. Only where it is exact.
    std::optional<double> winChance;
    /// For Informative: the chance, if the cell is safe, that it proves another safe.
    double progress = 0;
    /// For EvenBet: the other cells of the bet.
    std::vector<Cell> rivals;
};

struct Counsel {
    /// The hidden cells that are certain, in reading order.
    std::vector<Cell> safe;
    std::vector<Cell> mines;
    /// Only when no cell is safe, and not all are mines.
    std::optional<Guess> guess;
};

/// The budget is for the exact odds, and `oddsSteps` fits. Choosing the guess takes a fixed number
/// of steps more at most, and then settles for the best so far.
Result<Counsel, Failure> counsel(const Position& position, Budget& budget);

/// The chance of winning by digging an uncertain cell, and by the best play after it. No cell may
/// be safe. Empty unless the ending is small enough to be searched.
std::optional<double> winChanceAt(const Position& position, Cell cell, Budget& budget);

} // namespace flagday::sweeper
