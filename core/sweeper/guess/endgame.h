#pragma once

#include "core/sweeper/guess/outlook.h"

namespace flagday::sweeper::solver {

struct BestDig {
    CellIndex cell;
    /// With the best play from there to the end.
    double winChance;
    /// The same for the favourite, if there is one.
    double favouriteChance;
};

/// Tries every way to play against every layout. Of equally good digs it takes `favourite`, or else
/// the safest. No cell may be safe.
/// Empty when the layouts or the uncertain cells are too many, or the budget runs out.
std::optional<BestDig> searchEndgame(const Outlook& outlook, std::optional<CellIndex> favourite,
                                     Budget& budget);

} // namespace flagday::sweeper::solver
