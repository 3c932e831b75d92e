#pragma once

#include "core/base/budget.h"
#include "core/rwb/rules.h"

#include <optional>
#include <string>
#include <vector>

namespace flagday::rwb {

/// Budgets for `solve`. The full one takes about a second at most, and proves the shortest win of
/// any board of up to 20 squares, or 12 where hidden squares sit out the flips. The quick one is
/// for a verdict after each stroke of the editor.
inline constexpr std::int64_t fullSolveSteps = 5'000'000;
inline constexpr std::int64_t quickSolveSteps = 300'000;

struct Solution {
    /// Under `flip: shown` these include bumps.
    std::vector<Move> moves;
    /// Steps and flips.
    int par = 0;
    /// It is proven that no win is shorter.
    bool shortest = false;
};

/// A win, or nothing if the board cannot be won. A larger budget buys a shorter win; even an empty
/// or cancelled one gives a valid win.
std::optional<Solution> solve(const Board& board, Budget& budget);

/// The moves as the letters U, D, L, R and F.
std::string lettersOf(const std::vector<Move>& moves);

} // namespace flagday::rwb
