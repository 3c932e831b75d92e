#pragma once

#include "core/sweeper/board.h"

namespace flagday::sweeper {

/// The start, or else the clue or cell that is nearest to the middle.
Cell firstCursorOn(const Board& board);

/// Where a push takes the cursor; nowhere at the edge. It jumps the holes, unless some cell could
/// then not be reached.
std::optional<Cell> stepFrom(Cell cursor, Direction direction, const Grid<Ground>& ground);

} // namespace flagday::sweeper
