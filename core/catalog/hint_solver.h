#pragma once

#include "core/catalog/verdict.h"
#include "core/rwb/hints/guide.h"
#include "core/sweeper/guess/guess.h"
#include "core/sweeper/solver/hints/hint.h"

#include <any>

namespace flagday::catalog {

/// A game at some moment: its first board and the moves in force. It is a copy, so that a solver
/// can take it to another thread.
struct GameSnapshot {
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

    struct BestGuess {
        sweeper::Guess guess;
        /// The player has a flag on it.
        bool flagged = false;
    };

    std::variant<rwb::Hint, Opening, sweeper::Inference, Conclusion, BestGuess, sweeper::Failure>
        reason;
    std::vector<Cell> evidence;
    std::vector<Cell> good;
    std::vector<Cell> bad;
    /// The move to make, unless this tip ends in a guess that could lose.
    std::optional<Move> move;
    /// The next few moves, from `move` on, in a game that is walked.
    Route path;
};

/// What is left of a tip's path after a move along it. Nothing if the move leaves or ends it.
std::optional<Tip> restOfTip(Tip tip, Move played);

/// Gives the hints of one round, of any game.
class HintSolver {
public:
    /// Returns at least one tip. They are to be told in order.
    std::vector<Tip> advise(const GameSnapshot& snapshot, const TaskControl& control = {});

private:
    std::any plan_;
};

/// Each hidden cell's chance of a mine, and -1 for the open cells. Empty in a game without odds.
using Odds = Result<Grid<double>, sweeper::Failure>;
Odds oddsOf(const GameSnapshot& snapshot, const TaskControl& control = {});

enum class NoPar : std::uint8_t {
    NotByMoves,
    Unwinnable,
    /// Only luck wins the board, and the blind player had none.
    BlindPlayerLost,
};

/// The shortest win found if the board shows every square, and else blind par.
using ParResult = Result<Par, NoPar>;
ParResult parOf(const Board& board, const TaskControl& control = {});

/// Where the moves have led, to be drawn beside par's route. Empty in a game that is not walked.
Route routeOf(const GameSnapshot& snapshot);

} // namespace flagday::catalog
