#pragma once

#include "core/play/game.h"
#include "core/sweeper/rules.h"

namespace flagday::sweeper {

/// What the player sees. Mines show only once the game is over.
Picture pictureOf(const State& state, const Hand& hand);

} // namespace flagday::sweeper
