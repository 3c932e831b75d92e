#include "ui/web/page_data.h"

#include "core/catalog/games.h"
#include "core/formats/labels.h"
#include "core/formats/native/share_code.h"
#include "core/web/board_line.h"
#include "ui/web/page_art.h"
#include "ui/web/page_phrases.h"
#include "ui/web/page_words.h"
#include "ui/wording/game_words.h"
#include "ui/wording/games.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QJsonArray>

namespace flagday::webpage {
namespace {

struct PageData {
    Q_DECLARE_TR_FUNCTIONS(flagday::webpage::PageData)
};

QString bylineOf(const std::string& author) {
    return author.empty() ? QString() : PageData::tr("by %1").arg(formats::cleanLabel(author));
}

QString gameNameOf(const catalog::Puzzle& puzzle) {
    return wording::wordsOf(catalog::gameOf(puzzle.board)).name();
}

QString shortDigestOf(const catalog::Board& board) {
    constexpr int bytes = 8;
    return formats::layoutDigest(board).first(bytes).toHex();
}

QJsonObject dataOfBoard(const formats::Contents& contents, std::size_t place) {
    const catalog::Puzzle& puzzle = contents.puzzles[place];
    const std::vector<std::string>& ids = contents.pack.boardIds;
    const bool alone = contents.puzzles.size() == 1;
    const QString title = formats::cleanLabel(puzzle.title);
    const QString name = title.isEmpty() ? gameNameOf(puzzle) : title;
    // A pack of one board has no page of its own on which to show its note.
    const QStringList notes{alone ? formats::cleanNote(contents.pack.note) : QString(),
                            formats::cleanNote(puzzle.note)};
    return {
        {"layout", shortDigestOf(puzzle.board)},
        {"id", place < ids.size() ? formats::cleanLabel(ids[place]) : QString()},
        {"code", formats::shareCode({puzzle.board, puzzle.title})},
        {"line", QString::fromStdString(web::lineOf(puzzle.board))},
        {"game", catalog::infoOf(catalog::gameOf(puzzle.board)).key},
        {"title", alone ? name : wording::numberedTitle(static_cast<int>(place) + 1, name)},
        {"detail", wording::joined({title.isEmpty() ? QString() : gameNameOf(puzzle),
                                    wording::shapeName(puzzle.board), bylineOf(puzzle.author)})},
        {"note", notes.join(u'\n').trimmed()},
        {"cover", alone ? QString() : QString::fromLatin1(coverOf(puzzle.board))},
        {"puzzle", !contents.foreign &&
                       catalog::rulesFor(puzzle.board, Origin::Designed) == RuleSet::Puzzle}};
}

} // namespace

QString titleOfPage(const formats::Contents& contents) {
    const catalog::Puzzle& first = contents.puzzles.front();
    if (!contents.title.empty() || contents.puzzles.size() > 1) {
        return contents.title.empty() ? PageData::tr("Untitled pack")
                                      : formats::cleanLabel(contents.title);
    }
    return first.title.empty() ? gameNameOf(first) : formats::cleanLabel(first.title);
}

QJsonObject dataOfPage(const formats::Contents& contents, const TaskControl& control) {
    QJsonArray boards;
    Budget progress(std::ssize(contents.puzzles), control);
    for (std::size_t place = 0; place < contents.puzzles.size() && progress.spend(1); ++place) {
        boards << dataOfBoard(contents, place);
    }
    // Every page that is opened from a disk may share one store, so each needs a name of its own.
    const QString id = formats::cleanLabel(contents.pack.id);
    const QString identity =
        !id.isEmpty() ? id
        : !contents.title.empty()
            ? QString::fromStdString(contents.title + '\n' + contents.pack.author)
            : shortDigestOf(contents.puzzles.front().board);
    return {{"key", QString(QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Sha256)
                                .toHex()
                                .left(16))},
            {"id", id},
            {"revision", contents.pack.revision},
            {"title", titleOfPage(contents)},
            {"byline", bylineOf(contents.pack.author)},
            {"note", formats::cleanNote(contents.pack.note)},
            {"fileName", formats::safeFileName(
                             PageData::tr("%1 results").arg(titleOfPage(contents)).toStdString())},
            {"boards", boards},
            {"games", gameFacts()},
            {"words", pageWords()},
            {"phrases", translatedPhrases()}};
}

} // namespace flagday::webpage
