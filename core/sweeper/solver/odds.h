#pragma once

#include "core/base/budget.h"
#include "core/base/result.h"
#include "core/sweeper/position.h"
#include "core/sweeper/solver/failure.h"

namespace flagday::sweeper {

/// A budget for the odds or a hint: a few seconds at worst.
inline constexpr std::int64_t oddsSteps = 600'000'000;

/// The chance of a mine in each cell, with every layout that fits the numbers and the mine count
/// equally likely. It is exactly 0 or 1 when, and only when, the cell is certain. Open cells have
/// 0.
Result<Grid<double>, Failure> exactOdds(const Position& position, Budget& budget);

} // namespace flagday::sweeper
