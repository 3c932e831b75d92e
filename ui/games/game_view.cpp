#include "ui/games/game_view.h"

namespace flagday::ui {

const GameView& viewOf(GameId game) {
    switch (game) {
    case GameId::Rwb: break;
    case GameId::Sweeper: return sweeperView();
    }
    return rwbView();
}

} // namespace flagday::ui
