#include "ui/library/shipped_packs.h"

#include "core/catalog/games.h"
#include "core/catalog/stars.h"
#include "core/formats/read.h"
#include "ui/games/game_view.h"
#include "ui/wording/verdicts.h"

#include <QCoreApplication>

namespace flagday::ui {
namespace {

/// The context is that of pack_titles.cpp.
QString translated(const std::string& english) {
    return english.empty() ? QString() : QCoreApplication::translate("Packs", english.c_str());
}

struct Chapters {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::Chapters)
};

/// After its lessons, each pack runs from easy to hard.
std::vector<Chapter> chaptersOf(std::string_view pack) {
    using enum catalog::Grade;
    if (pack == "clues") {
        return {{0, wording::nameOf(Easy)},
                {6, wording::nameOf(Medium)},
                {14, wording::nameOf(Hard)},
                {20, wording::nameOf(Fiendish)}};
    }
    const QString easy = Chapters::tr("Warming up");
    const QString middling = Chapters::tr("Getting harder");
    const QString hardest = Chapters::tr("The hardest");
    if (pack == "sweeper") {
        return {{0, Chapters::tr("Lessons")}, {7, easy}, {13, middling}, {19, hardest}};
    }
    return {{0, Chapters::tr("Stepping and flipping")},
            {8, Chapters::tr("Hidden squares")},
            {11, easy},
            {23, middling},
            {35, hardest}};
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
            std::move(contents.puzzles), lessons, chaptersOf(name)};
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

Pack teachingPack(GameId game) {
    return packNamed(catalog::infoOf(game).key);
}

PackProgress progressInPack(const Pack& pack, storage::SeenBoards& seenBoards) {
    PackProgress progress{
        .boards = static_cast<int>(pack.puzzles.size()), .game = pack.game, .title = pack.title};
    bool allSolvedSoFar = true;
    for (const catalog::Puzzle& puzzle : pack.puzzles) {
        const storage::BoardHistory known = seenBoards.boardHistory(puzzle.board);
        progress.solved += known.solved ? 1 : 0;
        progress.stars += known.stars;
        if (!known.solved && std::exchange(allSolvedSoFar, false) && !puzzle.note.empty()) {
            progress.nextLesson = puzzle;
        }
    }
    return progress;
}

} // namespace flagday::ui
