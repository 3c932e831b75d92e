#pragma once

#include "core/sweeper/solver/hints/inference.h"
#include "core/sweeper/solver/odds.h"

#include <optional>
#include <span>

namespace flagday::sweeper {

struct Hint {
    /// The last step decides a cell that was asked for, proves `dig` safe, or offers it as a guess.
    /// Those before it prove the mines that later ones lean on. Empty when no safe cell is left.
    std::vector<Inference> steps;
    /// Empty if the last step proves mines.
    std::optional<Cell> dig;
    /// The player has a flag on `dig`, which must come off first.
    bool flagged = false;
};

/// The proofs of some steps, one after the other.
Proof proofOf(std::span<const Inference> steps);

/// The simplest answer. Flags prove nothing: they only spare the player the explanation of mines
/// that are proved anyway. `oddsSteps` is a fitting budget.
Result<Hint, Failure> findHint(const Question& question, Budget& budget);

} // namespace flagday::sweeper
