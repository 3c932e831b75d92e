#pragma once

#include "core/catalog/verdict.h"
#include "core/rwb/solver/hints.h"
#include "core/sweeper/solver/hint.h"

#include <any>

namespace flagday::catalog {

/// A game at some moment: its first board and the moves in force. It is a copy, so that a solver
/// can take it to another thread.
struct Situation {
    Board board;
    RuleSet rules = RuleSet::Modern;
    std::vector<Move> moves;
    /// Nothing is dealt yet, so any first dig is safe.
    bool dealPending = false;
};

/// One thing that a hint says, with the cells to light meanwhile.
struct Tip {
    enum class Opening : std::uint8_t { Anywhere, AtStart };
    /// A Sweeper hint's last step, which ends in a cell to dig.
    struct Conclusion {
        sweeper::Hint hint;
    };

    std::variant<rwb::Hint, Opening, sweeper::Inference, Conclusion, sweeper::Failure> reason;
    std::vector<Cell> evidence;
    std::vector<Cell> good;
    std::vector<Cell> bad;
    /// The move to make, if this tip ends in one that is certainly right.
    std::optional<Move> move;
};

/// Gives the hints of one round, of any game.
class Advisor {
public:
    /// At least one tip, to be told in order.
    std::vector<Tip> advise(const Situation& situation, const TaskControl& control = {});

private:
    std::any plan_;
};

/// Each hidden cell's chance of a mine, and -1 for the open cells. Empty in a game without odds.
using Odds = Result<Grid<double>, sweeper::Failure>;
Odds oddsOf(const Situation& situation, const TaskControl& control = {});

/// Nothing if the board cannot be won, or its game does not rank by moves.
std::optional<Par> parOf(const Board& board, const TaskControl& control = {});

} // namespace flagday::catalog
