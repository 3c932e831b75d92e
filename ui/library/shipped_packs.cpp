#include "ui/library/shipped_packs.h"

#include "core/catalog/games.h"
#include "core/catalog/stars.h"
#include "core/formats/read.h"
#include "ui/games/game_view.h"
#include "ui/wording/progress.h"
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
                {10, wording::nameOf(Medium)},
                {24, wording::nameOf(Hard)},
                {38, wording::nameOf(Fiendish)}};
    }
    const QString easy = Chapters::tr("Warming up");
    const QString middling = Chapters::tr("Getting harder");
    const QString hardest = Chapters::tr("The hardest");
    if (pack == "sweeper") {
        return {{0, Chapters::tr("Digging and flagging")},
                {4, Chapters::tr("Reasoning")},
                {11, easy},
                {17, middling},
                {23, hardest}};
    }
    return {{0, Chapters::tr("Stepping and flipping")},
            {8, Chapters::tr("Hidden squares")},
            {13, easy},
            {25, middling},
            {37, hardest}};
}

/// In a game's own pack, the boards with a note are its lessons.
Pack packNamed(const char* name) {
    formats::Contents contents = *formats::readFile(QString(":/packs/%1.flagday").arg(name));
    int lessons = 0;
    std::vector<std::string> englishTitles;
    for (catalog::Puzzle& puzzle : contents.puzzles) {
        englishTitles.push_back(puzzle.title);
        QString title = translated(puzzle.title);
        if (!puzzle.note.empty() && catalog::gameNamed(name)) {
            title =
                QCoreApplication::translate("Lessons", "Lesson %1: %2").arg(++lessons).arg(title);
        }
        puzzle.note = translated(puzzle.note).toStdString();
        puzzle.title = title.toStdString();
    }
    return {catalog::gameOf(contents.puzzles.front().board),
            translated(contents.title),
            std::move(contents.puzzles),
            lessons,
            chaptersOf(name),
            std::move(englishTitles)};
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

QString chapterEnding(const catalog::Board& board, storage::SeenBoards& seenBoards) {
    for (const Pack& pack : shippedPacks()) {
        const auto end = std::ranges::find(pack.puzzles, board, &catalog::Puzzle::board) -
                         pack.puzzles.begin() + 1;
        const auto next = std::ranges::find(pack.chapters, end, &Chapter::first);
        if (next == pack.chapters.end() && end != std::ssize(pack.puzzles)) {
            continue;
        }
        const Chapter& chapter = *std::prev(next);
        int stars = 0;
        for (const catalog::Puzzle& puzzle :
             std::span(pack.puzzles).first(end).subspan(chapter.first)) {
            const storage::BoardHistory known = seenBoards.boardHistory(puzzle.board);
            if (!known.solved && puzzle.board != board) {
                return {};
            }
            stars += known.stars;
        }
        const QString earned =
            wording::starsName(stars, static_cast<int>(end - chapter.first) * catalog::mostStars);
        return next == pack.chapters.end()
                   ? Chapters::tr("That ends “%1”, with %2. It was the last chapter of %3.")
                         .arg(chapter.title, earned, pack.title)
                   : Chapters::tr("That ends “%1”, with %2. The next chapter is “%3”.")
                         .arg(chapter.title, earned, next->title);
    }
    return {};
}

PackProgress progressInPack(const Pack& pack, storage::SeenBoards& seenBoards) {
    PackProgress progress{
        .boards = static_cast<int>(pack.puzzles.size()), .game = pack.game, .title = pack.title};
    for (const catalog::Puzzle& puzzle : pack.puzzles) {
        const storage::BoardHistory known = seenBoards.boardHistory(puzzle.board);
        progress.solved += known.solved ? 1 : 0;
        progress.stars += known.stars;
        if (!puzzle.note.empty() && (known.solved || !progress.nextLesson)) {
            progress.nextLesson = known.solved ? std::nullopt : std::optional(puzzle);
        }
    }
    return progress;
}

} // namespace flagday::ui
