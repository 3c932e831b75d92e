#pragma once

#include "core/catalog/hint_solver.h"
#include "core/sweeper/solver/hints/hint.h"

namespace flagday::catalog {

// Advice on what is in sight, whether or not a board lies behind it.

/// Where to look and then each line of a proof, or else the best guess. At least one tip.
std::vector<Tip> tipsOn(const sweeper::Question& question, bool wholeProof,
                        const TaskControl& control = {});
Odds oddsOn(const sweeper::Position& position, const TaskControl& control = {});

} // namespace flagday::catalog
