#pragma once

#include "core/play/game.h"
#include "core/sweeper/rules.h"

namespace flagday::sweeper {

/// What an action means over these covers. The mines are not needed, and so not given.
Intent interpret(const Action& action, Hand& hand, const Grid<Cover>& covers, RuleSet rules);

/// While the button is held, each push of the stick steps through broom, flag and plain tile.
Pointer heldMarker(const Hand& hand);

} // namespace flagday::sweeper
