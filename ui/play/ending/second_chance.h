#pragma once

#include "ui/board/tray.h"
#include "ui/play/live/game_session.h"

namespace flagday::ui {

/// A switch or dwell can dig a mine by a slip. The dig can be taken back while the other mines are
/// still hidden, so that the board is still worth playing.
Tray* makeSecondChance(Context& context, GameSession& session,
                       const std::function<void()>& showMines);

/// A lost board with only what went off. The rest is as in the picture before.
Picture withMinesHidden(Picture lost, const Picture& before);

} // namespace flagday::ui
