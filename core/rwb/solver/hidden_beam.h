#pragma once

#include "core/base/budget.h"
#include "core/rwb/rules.h"

#include <vector>

namespace flagday::rwb {

struct HiddenBeamResult {
    /// A win, or else the most promising beginning of one. Bumps are among them.
    std::vector<Move> moves;
    /// No position was dropped, so no win is shorter than both this one and the length to beat.
    bool exhaustive;
};

/// A breadth-first search by the rules of `flip: shown`, which keeps the best `width` positions for
/// each number of moves. The board must be winnable and not won.
HiddenBeamResult searchHiddenBeam(const Board& board, std::size_t width, int lengthToBeat,
                                  Budget& budget);

} // namespace flagday::rwb
