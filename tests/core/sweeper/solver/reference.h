#pragma once

#include "core/sweeper/board.h"
#include "core/sweeper/position.h"

/// Slow and plain solvers that share no code with the real ones.
namespace flagday::sweeper::reference {

/// Tries every layout of up to 20 hidden cells. Empty when none fits.
std::optional<Grid<double>> odds(const Position& position);

/// Plays through the rules. It digs a cell only when a search finds no way to put a mine there.
bool clears(const Board& board);

} // namespace flagday::sweeper::reference
