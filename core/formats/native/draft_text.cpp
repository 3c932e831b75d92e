#include "core/formats/native/draft_text.h"

#include "core/catalog/games.h"
#include "core/formats/grid/checks.h"
#include "core/formats/grid/game_syntax.h"
#include "core/formats/grid/grid.h"
#include "core/formats/labels.h"
#include "core/formats/native/board_text.h"
#include "core/formats/native/header_fields.h"

namespace flagday::formats {
namespace {

constexpr QStringView draftSignature = u"flagday draft";
constexpr int draftVersion = 3;

/// Each ink while hidden, then the same while shown.
constexpr QStringView spotSymbols = u".x_#oX-+";
constexpr int inkCount = 4;

QChar symbolOfSpot(edit::Spot spot) {
    return spotSymbols[(spot.shown ? inkCount : 0) + static_cast<int>(spot.ink)];
}

int versionOfDraft(const edit::Draft& draft) {
    const auto isNew = [](edit::Spot spot) { return spot.ink > edit::Ink::Filled; };
    return std::max(versionForNote(draft.note), std::ranges::any_of(draft.spots, isNew) ? 2 : 1);
}

Read<Grid<edit::Spot>> readSpots(Lines& lines, Size size) {
    Grid<edit::Spot> spots(size);
    const std::vector<Line> rows = lines.skipBlank().takeUpTo(size.height + 1);
    if (std::ssize(rows) != size.height) {
        return ReadError{.code = ReadError::Code::Damaged, .text = "Flag Day"};
    }
    for (const Cell cell : CellsOf(size)) {
        const Line row = rows[cell.y].trimmed();
        if (const int width = static_cast<int>(row.text.size()); width != size.width) {
            return ReadError{ReadError::Code::RaggedRow, row.place, {}, width, size.width};
        }
        const qsizetype index = spotSymbols.indexOf(row.text[cell.x]);
        if (index < 0) {
            return ReadError{ReadError::Code::StrayCharacter, row.placeOf(cell.x),
                             row.text[cell.x]};
        }
        spots[cell] = {static_cast<edit::Ink>(index % inkCount), index >= inkCount};
    }
    return spots;
}

} // namespace

QByteArray writeDraft(GameId game, const edit::Draft& draft) {
    QString text = QString("%1 %2\n").arg(draftSignature).arg(versionOfDraft(draft)) +
                   keyLine("game", catalog::infoOf(game).key) +
                   keyLine("title", cleanLabel(draft.title)) +
                   keyLine("author", cleanLabel(draft.author)) + noteLines(draft.note) +
                   keyLine("flip", flipNames()[draft.onlyShownFlip ? 1 : 0]) +
                   keyLine("width", QString::number(draft.spots.width())) +
                   keyLine("height", QString::number(draft.spots.height()));
    if (draft.start) {
        text += keyLine("start-x", QString::number(draft.start->x)) +
                keyLine("start-y", QString::number(draft.start->y));
    }
    return (text + u'\n' + rowsOf(draft.spots, symbolOfSpot).join(u'\n') + u'\n').toUtf8();
}

Read<catalog::GameDraft> readDraft(const QByteArray& bytes) {
    const QString text = decodeText(bytes);
    Lines lines(text);
    const auto ours = takeSignature(lines, draftSignature, draftVersion);
    if (!ours || !*ours) {
        return ours ? ReadError{ReadError::Code::NotABoard} : ours.error();
    }
    Keys keys(lines,
              {"game", "title", "author", "note", "flip", "width", "height", "start-x", "start-y"});
    const auto number = [&](const char* key, int most) {
        return static_cast<int>(keys.number(key, most));
    };
    const auto game = keys.choice<GameId>("game", gameKeys());
    const int maxSide = catalog::infoOf(game).maxSide;
    const Size size{number("width", maxSide), number("height", maxSide)};
    edit::Draft draft{.onlyShownFlip = keys.choice<bool>("flip", flipNames()),
                      .title = keys.label("title"),
                      .author = keys.label("author"),
                      .note = keys.note()};
    if (keys.has("start-x")) {
        draft.start = Cell{number("start-x", size.width - 1), number("start-y", size.height - 1)};
    }
    if (const auto error = keys.error() ? keys.error() : checkSize(game, size)) {
        return *error;
    }
    auto spots = readSpots(lines, size);
    if (!spots) {
        return spots.error();
    }
    draft.spots = *std::move(spots);
    return catalog::GameDraft{game, std::move(draft)};
}

} // namespace flagday::formats
