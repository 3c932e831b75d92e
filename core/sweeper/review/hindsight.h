#pragma once

#include "core/sweeper/guess/guess.h"
#include "core/sweeper/review/digs.h"
#include "core/sweeper/solver/hints/hint.h"

namespace flagday::sweeper {

/// What could have been seen before a dig that was not certain.
struct Hindsight {
    /// The position before it. It asks for the cell of a blunder, and for the safe cell that was
    /// easiest to find in place of a needless guess.
    Question question;
    /// The answer to that. It has no steps if nothing is asked.
    Hint hint;
    /// After a forced guess, unless it was as good as the best.
    std::optional<Guess> best;
    /// After a forced guess in a small ending: its own chance of winning.
    std::optional<double> winChance;
};

Hindsight hindsightOn(const JudgedDig& dig, const State& before, Budget& budget);

} // namespace flagday::sweeper
