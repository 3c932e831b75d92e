#pragma once

#include "core/catalog/games.h"
#include "core/catalog/puzzle.h"

#include <QDate>

namespace flagday::ui {

/// The board of a day, with its title.
catalog::Puzzle dailyPuzzle(GameId game, QDate day, catalog::DailyLength length);

} // namespace flagday::ui
