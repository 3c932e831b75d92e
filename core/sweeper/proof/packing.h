#pragma once

#include "core/base/budget.h"
#include "core/sweeper/proof/claim.h"

#include <span>

namespace flagday::sweeper::solver {

/// Looks for groups that share no cell and together supply more than `quota`, in few lines. The
/// groups are those of `offered`, which should list neighbours together. Each way in which a claim
/// leans on a supposition costs `linesPerWay` more. Empty if none were found.
std::vector<Claim::Premise> packMoreThan(int quota, std::span<const int> offered,
                                         const Claims& claims, int linesPerWay, Budget& budget);

} // namespace flagday::sweeper::solver
