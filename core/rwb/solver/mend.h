#pragma once

#include "core/rwb/rules.h"

#include <optional>
#include <vector>

namespace flagday::rwb {

/// Why a board cannot be won, and what would mend it.
struct Imbalance {
    Marks marks;
    /// A win needs from `least` to `most` marks that are 1.
    int least = 0;
    int most = 0;
    /// Changing the colour of any `changes` of `squares` makes the board winnable; fewer never do.
    int changes = 0;
    std::vector<Cell> squares;
};

/// Nothing if the board can be won.
std::optional<Imbalance> findImbalance(const Board& board);

/// Recolours the fewest squares that make the board winnable, but not won already. It prefers those
/// that stand out from their neighbours, which spares the shapes of a drawing.
Board makeFair(Board board);

} // namespace flagday::rwb
