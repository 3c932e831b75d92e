#pragma once

#include "core/base/random.h"
#include "core/sweeper/board.h"

namespace flagday::sweeper {

/// The safe cells that a deal needs to open an area wherever the first dig falls.
inline constexpr int openingCells = 9;

/// Mines placed uniformly. With a start, they keep clear of it and of its neighbours, and
/// there must be room for that.
Board dealRandom(Size size, int mines, std::optional<Cell> start, Random& random);

} // namespace flagday::sweeper
