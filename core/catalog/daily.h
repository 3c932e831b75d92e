#pragma once

#include "core/catalog/puzzle.h"

#include <chrono>

namespace flagday::catalog {

/// The fair, untitled board that everyone gets on this date, start included, in every release.
Puzzle dailyBoard(GameId game, std::chrono::year_month_day utcDate);

} // namespace flagday::catalog
