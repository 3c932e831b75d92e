#pragma once

#include "core/catalog/puzzle.h"

#include <QString>

namespace flagday::ui {

/// How far the player is through a pack.
struct PackProgress {
    /// The lesson after the last that is solved, so that a new first lesson sends nobody back.
    std::optional<catalog::Puzzle> nextLesson;
    int boards = 0;
    int solved = 0;
    int stars = 0;
    GameId game = GameId::Rwb;
    QString title;
};

} // namespace flagday::ui
