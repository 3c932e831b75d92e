#pragma once

#include "core/base/budget.h"
#include "core/base/random.h"
#include "core/sweeper/board.h"

namespace flagday::sweeper {

/// A budget for a deal: about a second before it is given up.
inline constexpr std::int64_t dealSteps = 400'000'000;

/// A board that opens an area at `start` and is no-guess from there, or none if the budget runs
/// out first. There must be room for the mines outside the start and its neighbours.
std::optional<Board> dealFair(Size size, int mines, Cell start, Random& random, Budget& budget);

} // namespace flagday::sweeper
