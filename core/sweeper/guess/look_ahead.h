#pragma once

#include "core/sweeper/guess/even_bets.h"

namespace flagday::sweeper::solver {

struct Prospect {
    CellIndex cell = 0;
    /// Means something only beside that of another cell.
    double worth = 0;
    /// The chance, if the cell is safe, that its number proves another safe.
    double progress = 0;
    /// The part of its chance of a mine that even bets would lose anyway.
    double due = 0;
};

/// The guess that is best by its own safety and by what each number under it would lead to. Once
/// the budget runs out, the best so far.
Prospect lookAhead(Supposer& supposer, std::span<const EvenBet> bets);

} // namespace flagday::sweeper::solver
