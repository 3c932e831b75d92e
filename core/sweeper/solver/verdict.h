#pragma once

#include "core/base/budget.h"
#include "core/sweeper/board.h"

namespace flagday::sweeper {

/// A budget for a verdict, a search for a start or a mending: about a second at worst.
inline constexpr std::int64_t verdictSteps = 400'000'000;

enum class NoGuess : std::uint8_t { Yes, No, Undecided };

struct Verdict {
    NoGuess noGuess = NoGuess::Undecided;
    /// Where logic gets stuck: the undecided cells beside a number, behind a wall of mines, or
    /// cut off by holes.
    std::vector<Cell> stuck;
    /// The safe cells that logic does not reach.
    int safeLeft = 0;
};

/// A draft in the editor may have its start on a mine.
inline bool hasSafeStart(const Board& board) {
    return board.start && board.ground[*board.start] == Ground::Safe;
}

/// A board with clues needs no start.
inline bool canBegin(const Board& board) {
    return board.start ? hasSafeStart(board) : !board.clues.empty();
}

/// Undecided for a board that cannot begin, or when the budget runs out.
Verdict judge(const Board& board, Budget& budget);

struct StartSearch {
    /// Yes: the board is no-guess from `start`. No: it is from none.
    NoGuess noGuess = NoGuess::No;
    /// Otherwise the start from which logic gets furthest. Empty when no cell is safe.
    std::optional<Cell> start;
};

/// Ignores the board's own start, but not its clues.
StartSearch findStart(const Board& board, Budget& budget);

} // namespace flagday::sweeper
