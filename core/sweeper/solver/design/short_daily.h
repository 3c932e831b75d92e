#pragma once

#include "core/base/random.h"
#include "core/sweeper/board.h"

namespace flagday::sweeper {

/// A small shaped board with clues, for a day of the week from 0 for Monday. Every number and every
/// draw in it is frozen, and it asks the solver only what has one right answer.
Board dealShortDaily(int weekday, Random& random);

} // namespace flagday::sweeper
