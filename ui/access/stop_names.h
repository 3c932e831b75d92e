#pragma once

#include "core/input/choice.h"
#include "ui/board/board_panel.h"

namespace flagday::ui {

/// The board of the top surface, or null.
BoardPanel* boardOn(const Stage& stage);

/// What is shown and spoken for a stop. It tells only what the board shows.
QString stopName(const Stage& stage, const Choice& stop);

} // namespace flagday::ui
