#pragma once

#include "core/sweeper/proof/claim.h"
#include "core/sweeper/proof/proof.h"
#include "core/sweeper/solver/knowledge.h"

#include <span>

namespace flagday::sweeper::solver {

/// Writes out a claim that decides some cells, after all that it leans on. Each line speaks of
/// just the cells that a later one uses.
Proof writeProof(const Knowledge& knowledge, const Claims& claims, int last);

} // namespace flagday::sweeper::solver
