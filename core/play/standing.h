#pragma once

#include "core/play/history.h"

#include <span>

namespace flagday {

/// Where the moves that are not undone stand among `moves`. One that was redone is where it was
/// first made.
std::vector<int> indexesInForce(std::span<const TimedMove> moves);

} // namespace flagday
