#pragma once

#include "core/base/result.h"
#include "core/sweeper/solver/count.h"
#include "core/sweeper/solver/hints/cases.h"

namespace flagday::sweeper::solver {

/// The chance of a mine in a cell. It is 0 or 1 only when that is certain.
struct Chances {
    /// In the order of `Cases::groups`.
    std::vector<double> groups;
    /// For a cell that touches no number.
    double inland = 0;
    /// How many layouts fit.
    Count layouts;
};

/// Counts the layouts that share `mines` between the cases and `inland` further cells.
Result<Chances, Failure> weigh(Cases& cases, int inland, int mines, Budget& budget);

} // namespace flagday::sweeper::solver
