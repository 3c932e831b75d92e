#pragma once

#include "core/play/game.h"
#include "core/rwb/board.h"

#include <memory>

namespace flagday::rwb {

std::unique_ptr<Game> startGame(Board board);

} // namespace flagday::rwb
