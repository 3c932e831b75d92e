#pragma once

#include "core/catalog/puzzle.h"

#include <QString>

#include <vector>

namespace flagday::ui {

struct Pack {
    GameId game;
    QString title;
    /// Lessons first, and then from easy to hard.
    std::vector<catalog::Puzzle> puzzles;
};

/// One pack for each game, in the order of GameId, and then the clue puzzles. Titles and notes are in
/// the current language.
std::vector<Pack> shippedPacks();

} // namespace flagday::ui
