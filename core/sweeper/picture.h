#pragma once

#include "core/play/game.h"
#include "core/sweeper/rules.h"

namespace flagday::sweeper {

/// What the player sees. Mines show only once the game is over.
Picture pictureOf(const State& state, const InputState& inputState);

/// The next number after the cursor, in reading order and round again, that touches a covered
/// tile with no flag.
std::optional<Cell> nextUnfinishedNumber(const Picture& picture);

} // namespace flagday::sweeper
