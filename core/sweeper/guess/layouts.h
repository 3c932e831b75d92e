#pragma once

#include "core/sweeper/guess/outlook.h"

namespace flagday::sweeper::solver {

/// Some of an outlook's uncertain cells: bit N stands for `uncertain[N]`.
using CellSet = std::uint64_t;
inline constexpr std::size_t mostCellsInSet = 64;

/// The uncertain cells that touch a cell.
CellSet uncertainAround(const Outlook& outlook, CellIndex centre);

/// The mines of every layout that fits. Empty when the budget runs out.
std::vector<CellSet> listLayouts(const Outlook& outlook, Budget& budget);

} // namespace flagday::sweeper::solver
