#pragma once

#include "ui/kit/context.h"

namespace flagday::ui {

/// Six levels of the game that was played last, for the Game menu.
void addLevelCommands(Context& context);

} // namespace flagday::ui
