#pragma once

#include "core/catalog/hint_solver.h"

namespace flagday::catalog {

// Advice on what is in sight, whether or not a board lies behind it.

/// The way to a safe cell, or else the best guess. At least one tip.
std::vector<Tip> tipsOn(const sweeper::Position& position, std::span<const Cell> flags,
                        const TaskControl& control = {});

Odds oddsOn(const sweeper::Position& position, const TaskControl& control = {});

} // namespace flagday::catalog
