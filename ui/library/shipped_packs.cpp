#include "ui/library/shipped_packs.h"

#include "core/catalog/games.h"
#include "core/catalog/stars.h"
#include "core/formats/read.h"
#include "ui/games/game_view.h"

#include <QCoreApplication>

namespace flagday::ui {
namespace {

/// The context is that of pack_titles.cpp.
QString translated(const std::string& english) {
    return english.empty() ? QString() : QCoreApplication::translate("Packs", english.c_str());
}

/// In a game's own pack, the boards with a note are its lessons.
Pack packNamed(const char* name) {
    formats::Contents contents = *formats::readFile(QString(":/packs/%1.flagday").arg(name));
    int lessons = 0;
    for (catalog::Puzzle& puzzle : contents.puzzles) {
        QString title = translated(puzzle.title);
        if (!puzzle.note.empty() && catalog::gameNamed(name)) {
            title =
                QCoreApplication::translate("Lessons", "Lesson %1: %2").arg(++lessons).arg(title);
        }
        puzzle.note = translated(puzzle.note).toStdString();
        puzzle.title = title.toStdString();
    }
    return {catalog::gameOf(contents.puzzles.front().board), translated(contents.title),
            std::move(contents.puzzles), lessons};
}

} // namespace

std::vector<Pack> shippedPacks() {
    std::vector<Pack> packs;
    for (const catalog::GameInfo& game : catalog::games()) {
        packs.push_back(packNamed(game.key));
    }
    packs.push_back(packNamed("clues"));
    return packs;
}

PackProgress progressInPack(GameId game, storage::SeenBoards& seenBoards) {
    const catalog::GameInfo& info = catalog::infoOf(game);
    const Pack pack = packNamed(info.key);
    const int starsEach = viewOf(game).hasStars() ? catalog::mostStars : 1;
    PackProgress progress{.boards = static_cast<int>(pack.puzzles.size())};
    int fewestStars = starsEach;
    for (const catalog::Puzzle& puzzle : pack.puzzles) {
        const storage::BoardHistory known = seenBoards.boardHistory(puzzle.board);
        progress.solved += known.solved ? 1 : 0;
        progress.stars += known.stars;
        if (known.stars < fewestStars) {
            fewestStars = known.stars;
            progress.next = puzzle;
            progress.nextIsLesson = !known.solved && !puzzle.note.empty();
        }
    }
    return progress;
}

} // namespace flagday::ui
