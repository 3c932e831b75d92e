#pragma once

#include "core/play/game.h"

namespace flagday::rwb {

/// What an action means to a player who stands on `player`.
Intent interpret(const Action& action, InputState& inputState, Cell player);

} // namespace flagday::rwb
