#pragma once

#include "core/base/phrase.h"
#include "core/catalog/verdict.h"
#include "core/rwb/hints/guide.h"
#include "core/sweeper/guess/guess.h"
#include "core/sweeper/solver/hints/hint.h"

#include <any>

namespace flagday::catalog {

/// A game at some moment: its first board and the moves that matter. It is a copy, so that a solver
/// can take it to another thread.
struct GameSnapshot {
    Board board;
    RuleSet rules = RuleSet::Modern;
    std::vector<Move> moves;
    /// Nothing is dealt yet, so any first dig is safe.
    bool dealPending = false;
    /// Certain cells of which one is to be explained, in place of the simplest move.
    std::vector<Cell> asked;
    /// Otherwise a long proof stops at some mines to flag, and the next hint goes on from there.
    bool wholeProof = false;
};

/// One thing that a hint says, with the cells to light meanwhile.
struct Tip {
    /// Hidden cells that the words name by a letter, and how many mines they hold.
    struct Group {
        int letter = 0;
        std::vector<Cell> cells;
        int least = 0;
        int most = 0;
        /// It is one cell, which is taken for a mine or for safe.
        bool isSupposition = false;

        friend bool operator==(const Group&, const Group&) = default;
    };

    Sentences words;
    /// What to look at, what is safe to go to, and what is a mine.
    std::vector<Cell> evidence;
    std::vector<Cell> good;
    std::vector<Cell> bad;
    /// The move to make, unless this tip ends in a guess that could lose.
    std::optional<Move> move;
    /// The next few moves, from `move` on, in a game that is walked.
    Route path;
    std::optional<rwb::NextMoves> walk;
    std::vector<Group> groups;
    /// What would be safe, and what a mine, under the supposition.
    std::vector<Cell> maybeSafe;
    std::vector<Cell> maybeMines;
    /// The words speak of the board as a chessboard.
    bool chequered = false;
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
