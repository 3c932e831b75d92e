#pragma once

#include "core/base/budget.h"
#include "core/rwb/rules.h"

#include <optional>
#include <vector>

namespace flagday::rwb {

inline constexpr int mostExactSquares = 36;

/// A shortest win of a winnable board on which every square flips, by a breadth-first search from
/// both ends. It spends a step for each position that it stores, and gives up after `allowance`.
std::optional<std::vector<Move>> searchExactly(const Board& board, std::int64_t allowance,
                                               Budget& budget);

} // namespace flagday::rwb
