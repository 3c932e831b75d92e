#pragma once

#include "core/play/game.h"
#include "core/sweeper/rules.h"

namespace flagday::sweeper {

/// What an action means in this state. It looks at nothing that the player cannot see.
Intent interpret(const Action& action, InputState& inputState, const State& state);

/// While the button is held, each push of the stick steps through broom, flag and plain tile.
Pointer heldMarker(const InputState& inputState);

} // namespace flagday::sweeper
