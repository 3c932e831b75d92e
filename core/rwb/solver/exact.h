#pragma once

#include "core/base/budget.h"
#include "core/rwb/rules.h"

#include <optional>
#include <vector>

namespace flagday::rwb {

inline constexpr int mostExactSquares = 36;

/// A shortest win of a winnable board on which every square flips, by A*. It gives up while part of
/// the budget is left, but never with `fullSolveSteps` on a board of up to 20 squares.
std::optional<std::vector<Move>> searchExactly(const Board& board, Budget& budget);

} // namespace flagday::rwb
