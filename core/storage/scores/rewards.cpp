#include "core/storage/scores/rewards.h"

#include "core/catalog/stars.h"
#include "core/storage/scores/progress.h"

namespace flagday::storage {

bool creditStars(Progress& progress, const catalog::Record& win,
                 const std::optional<catalog::ParResult>& par) {
    if (par) {
        progress.award(win.puzzle.board, catalog::starsOf(win, *par));
    }
    if (par || win.history.hints > 0) {
        return false;
    }
    progress.awaitPar(win);
    return true;
}

std::optional<int> creditStreak(Progress& progress, const catalog::Board& board, QDate today) {
    const auto day = progress.dayBegun(board);
    if (!day) {
        return std::nullopt;
    }
    progress.noteDailyWin(*day);
    return streakOf(progress.dailyWins(), today).current;
}

} // namespace flagday::storage
