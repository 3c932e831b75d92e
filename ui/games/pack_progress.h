#pragma once

#include "core/catalog/puzzle.h"

#include <QString>

namespace flagday::ui {

/// How far the player is through a pack.
struct PackProgress {
    /// The first board not solved or, after those, the first with the fewest stars.
    std::optional<catalog::Puzzle> next;
    bool nextIsLesson = false;
    int boards = 0;
    int solved = 0;
    int stars = 0;
    GameId game = GameId::Rwb;
    QString title;
};

} // namespace flagday::ui
