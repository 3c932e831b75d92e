#include "ui/games/daily.h"

#include "core/catalog/games.h"
#include "ui/wording/progress.h"

namespace flagday::ui {

catalog::Puzzle dailyPuzzle(GameId game, QDate day, catalog::DailyLength length) {
    catalog::Puzzle puzzle =
        catalog::dailyBoard(game, std::chrono::year(day.year()) / day.month() / day.day(), length);
    puzzle.title = wording::dailyTitle(day, length).toStdString();
    return puzzle;
}

} // namespace flagday::ui
