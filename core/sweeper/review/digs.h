#pragma once

#include "core/base/budget.h"
#include "core/play/history.h"
#include "core/sweeper/rules.h"

#include <span>

namespace flagday::sweeper {

/// What the numbers and the mine count showed of a cell when it was dug. The values are stored.
enum class DigVerdict : std::uint8_t {
    Opening,   ///< nothing was open yet
    Certain,   ///< it was certainly safe
    Forced,    ///< it was uncertain, and no cell was certainly safe
    Needless,  ///< it was uncertain, though another cell was certainly safe
    Blunder,   ///< it was certainly a mine
    Undecided, ///< it was beyond the budget
};

struct JudgedDig {
    /// Of the dig, chord or redo, among all moves.
    int move = 0;
    Cell cell;
    DigVerdict verdict = DigVerdict::Undecided;
    /// Of a mine. Empty when undecided.
    std::optional<double> chance;
    /// It was a mine, which in a puzzle is a slip.
    bool exploded = false;
    bool chorded = false;
    /// Beside a guess, the nearest of the safest cells and its chance, if that was clearly less.
    std::optional<std::pair<Cell, double>> safer;

    bool isGuess() const {
        return verdict == DigVerdict::Forced || verdict == DigVerdict::Needless;
    }
};

/// Judges each cell that a dig or chord digs, from move number `first` on, whether or not it is
/// undone later. The cells of a chord are all judged by what showed before it. `oddsSteps` is a
/// fitting budget.
std::vector<JudgedDig> judgeDigs(State state, std::span<const TimedMove> moves, Budget& budget,
                                 int first = 0);

/// How much of the board's 3BV has been done.
int solvedBbbv(const State& state);

} // namespace flagday::sweeper
