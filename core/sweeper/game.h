#pragma once

#include "core/play/game.h"
#include "core/sweeper/board.h"

#include <memory>

namespace flagday::sweeper {

std::unique_ptr<Game> startGame(Board board, RuleSet rules);

} // namespace flagday::sweeper
