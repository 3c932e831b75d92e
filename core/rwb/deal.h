#pragma once

#include "core/base/random.h"
#include "core/play/terms.h"
#include "core/rwb/board.h"

#include <optional>

namespace flagday::rwb {

/// A board that is not won yet, hidden but for the start, which is random unless given.
/// Fair is uniform among the winnable boards of `flip: all`; Random is any pattern of
/// `flip: shown`, as in 1987. Open is the board that Fair would be, with nothing hidden.
Board deal(Size size, Deal kind, std::optional<Cell> start, Random& random);

/// An open board for a day of the week from 0 for Monday. The more patches its colours form, the
/// harder it is. Every number and every draw in it is frozen.
Board dealShortDaily(int weekday, Random& random);

} // namespace flagday::rwb
