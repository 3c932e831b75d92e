#pragma once

#include "core/rwb/solver/walk.h"

namespace flagday::rwb {

/// Under `flip: shown` a hidden square can be made right or wrong at will, by flipping or not
/// before it is first tried. Choosing for each of them in advance gives a board on which every
/// square flips.
struct HiddenPlan {
    /// The walk over that board, before its first step.
    Walk start;
    /// The same, after the steps to red squares that a search would see no reason to visit.
    Walk opening;
};

/// The board must be winnable.
HiddenPlan planHiddenSquares(const Board& board);

} // namespace flagday::rwb
