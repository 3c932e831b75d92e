#pragma once

#include "core/catalog/puzzle.h"

#include <QString>

namespace flagday::ui {

/// How far the player is through a pack.
struct PackProgress {
    /// The first board that is not solved, if that is a lesson.
    std::optional<catalog::Puzzle> nextLesson;
    int boards = 0;
    int solved = 0;
    int stars = 0;
    GameId game = GameId::Rwb;
    QString title;
};

} // namespace flagday::ui
