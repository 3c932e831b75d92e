#pragma once

#include "core/sweeper/scan_order.h"

namespace flagday::catalog {

using sweeper::ScanOptions;

/// The top-level stops of a board in play, from nothing but what the player sees. `extras`, such
/// as the menu, are placed among them, and are all there is while the game is paused or over.
/// Each extra is one more step on the way to the far cells, so give few, or one group.
std::vector<Choice> boardChoices(const Picture& picture, ScanOptions options = {},
                                 std::vector<Choice> extras = {});

} // namespace flagday::catalog
