#pragma once

#include "core/sweeper/solver/hints/inference.h"
#include "core/sweeper/solver/verdict.h"

namespace flagday::sweeper {

struct Walkthrough {
    NoGuess noGuess = NoGuess::Undecided;
    /// From the dig at the start on. Cells beside a 0 open by themselves, and get no step. The last
    /// step is a Guess when logic gets stuck.
    std::vector<Inference> steps;
};

/// Explains a whole board. Undecided without a start or a clue, or when the budget runs out.
Walkthrough walkThrough(const Board& board, Budget& budget);

} // namespace flagday::sweeper
