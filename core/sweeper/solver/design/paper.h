#pragma once

#include "core/base/budget.h"
#include "core/sweeper/board.h"
#include "core/sweeper/position.h"

namespace flagday::sweeper {

/// The board as a puzzle for paper, where digging shows no new number: its clues, and those further
/// numbers of a player's way through it that leave only one answer. Once the budget is spent it
/// adds several numbers at a time, so the puzzle may have more than it needs. Nothing only after a
/// stop.
std::optional<Position> paperPuzzle(const Board& board, Budget& budget);

} // namespace flagday::sweeper
