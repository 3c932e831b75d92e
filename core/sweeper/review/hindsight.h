#pragma once

#include "core/sweeper/guess/guess.h"
#include "core/sweeper/review/digs.h"

namespace flagday::sweeper {

/// What could have been seen before a dig that was not certain.
struct Hindsight {
    /// The numbers that proved the dug cell a mine, or `safe` safe.
    std::vector<Cell> proof;
    /// After a needless guess: the safe cell that was easiest to find.
    std::optional<Cell> safe;
    /// After a forced guess, unless it was as risky as the best.
    std::optional<Guess> best;
};

Hindsight hindsightOn(const JudgedDig& dig, const Position& before, Budget& budget);

} // namespace flagday::sweeper
