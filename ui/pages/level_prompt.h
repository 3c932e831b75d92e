#pragma once

#include "ui/kit/context.h"

namespace flagday::ui {

/// Lets the player pick the level and the deal of a game's free play, which hold at once.
void askForLevel(Context& context, GameId game);

} // namespace flagday::ui
