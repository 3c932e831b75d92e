#pragma once

#include "core/play/move.h"
#include "core/sweeper/board.h"
#include "core/sweeper/guess/guess.h"

namespace flagday::sweeper {

struct Gamble {
    /// Open when the budget ran out.
    Outcome outcome = Outcome::Open;
    /// In order. The last of a lost game hit a mine.
    std::vector<Guess> guesses;
};

/// Plays a board from its start and its clues: by logic while any cell is safe, and otherwise by
/// the best guess. With neither, the first dig is a guess too.
Gamble gamble(const Board& board, Budget& budget);

} // namespace flagday::sweeper
