#pragma once

#include "core/catalog/games.h"

namespace flagday::catalog {

/// A game of this size, part played, to show what it looks like. It is always the same one.
Picture showcase(const DealRequest& request);

} // namespace flagday::catalog
