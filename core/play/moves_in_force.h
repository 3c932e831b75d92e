#pragma once

#include "core/play/history.h"

#include <span>

namespace flagday {

/// Returns the indexes in `moves` of those that are not undone. One that was redone is where it was
/// first made.
std::vector<int> indexesInForce(std::span<const TimedMove> moves);

} // namespace flagday
