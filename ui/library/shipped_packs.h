#pragma once

#include "core/catalog/puzzle.h"
#include "core/storage/scores/seen_boards.h"
#include "ui/games/pack_progress.h"

#include <QString>

#include <vector>

namespace flagday::ui {

/// A run of a pack's boards, up to the first of the next chapter.
struct Chapter {
    int first;
    QString title;
};

struct Pack {
    GameId game;
    QString title;
    /// Lessons first, and then from easy to hard.
    std::vector<catalog::Puzzle> puzzles;
    /// They are the boards that have a note, and their titles say so.
    int lessons = 0;
    std::vector<Chapter> chapters;
    /// The title of each board as the file has it.
    std::vector<std::string> englishTitles;
};

/// One pack for each game, in the order of GameId, and then the clue puzzles. Their words are in
/// the current language.
std::vector<Pack> shippedPacks();

Pack teachingPack(GameId game);

/// What to say after a win. Empty unless the board is the last of a chapter.
QString chapterEnding(const catalog::Board& board, storage::SeenBoards& seenBoards);

PackProgress progressInPack(const Pack& pack, storage::SeenBoards& seenBoards);

} // namespace flagday::ui
