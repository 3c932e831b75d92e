#pragma once

#include "core/base/budget.h"
#include "core/base/random.h"
#include "core/sweeper/board.h"

namespace flagday::sweeper::solver {

struct RepairTerms {
    /// Changes the layout only where no reasoning gets on. Otherwise it changes wherever single
    /// numbers and pairs do not, which is much quicker.
    bool sparing = false;
    /// Otherwise mines are only taken away, which always ends in a no-guess board.
    bool keepCount = true;
};

/// Plays from the start and the clues, adds or removes a mine wherever play is stuck, and plays
/// again until a whole game needs no change. A start that opens an area still does. Empty when the
/// budget runs out first.
std::optional<Board> repair(const Board& board, RepairTerms terms, Random& random, Budget& budget);

} // namespace flagday::sweeper::solver
