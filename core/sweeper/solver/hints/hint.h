#pragma once

#include "core/sweeper/solver/hints/inference.h"
#include "core/sweeper/solver/odds.h"

#include <optional>
#include <span>

namespace flagday::sweeper {

struct Hint {
    /// The last step proves `dig` safe, or offers it as a guess. Those before it prove the mines
    /// that later ones lean on. Empty when no safe cell is left.
    std::vector<Inference> steps;
    std::optional<Cell> dig;
    /// The player has a flag on `dig`, which must come off first.
    bool flagged = false;
};

/// The simplest way to a cell to dig. Flags prove nothing: they only spare the player the
/// explanation of mines that are proved anyway. `oddsSteps` is a fitting budget.
Result<Hint, Failure> findHint(const Position& position, std::span<const Cell> flags,
                               Budget& budget);

} // namespace flagday::sweeper
