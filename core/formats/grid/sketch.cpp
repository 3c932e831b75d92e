#include "core/formats/grid/sketch.h"

#include "core/catalog/drafts.h"
#include "core/formats/grid/checks.h"
#include "core/formats/grid/game_syntax.h"
#include "core/formats/limits.h"
#include "core/formats/message.h"
#include "core/formats/read.h"
#include "core/formats/typed/rows.h"

namespace flagday::formats {
namespace {

constexpr QStringView filledInSketch = u"#*XMR";
constexpr QStringView blankInSketch = u".0B▣@_";

std::optional<edit::Draft> readLooseGrid(const QString& text) {
    const QString message = text.size() > longestMessage ? QString() : unwrapped(text);
    const std::vector<Line> lines = Lines(message).takeUpTo(gridCutoff);
    std::vector<Row> rows = splitRows(lines);
    dropMargins(rows, true);
    if (rows.empty()) {
        return std::nullopt;
    }
    const auto belongs = [](QChar one) {
        return one.isNull() || filledInSketch.contains(one) || blankInSketch.contains(one);
    };
    edit::Draft draft{Grid<edit::Spot>({rows.front().width(), static_cast<int>(rows.size())})};
    for (const Cell cell : draft.spots.cells()) {
        if (cell.x == 0 && checkRow(rows[cell.y], draft.spots.width(), belongs)) {
            return std::nullopt;
        }
        const QChar symbol = rows[cell.y].fields[cell.x].symbol;
        if (symbol == u'@' && std::exchange(draft.start, cell)) {
            return std::nullopt;
        }
        draft.spots[cell].ink = filledInSketch.contains(symbol) ? edit::Ink::Filled
                                : symbol == holeSymbol          ? edit::Ink::Hole
                                                                : edit::Ink::Blank;
    }
    return draft;
}

/// Without what the game's editor has no brush for, and so could not take away again.
Read<edit::Draft> fittedTo(GameId game, edit::Draft draft) {
    if (const auto error = checkSize(game, draft.size())) {
        return *error;
    }
    const bool hasClues = catalog::kitOf(game).hasClues();
    for (edit::Spot& spot : draft.spots) {
        spot.ink = hasClues || spot.ink == edit::Ink::Filled ? spot.ink : edit::Ink::Blank;
        spot.shown = spot.shown && !hasClues;
    }
    draft.onlyShownFlip = draft.onlyShownFlip && !hasClues;
    return draft;
}

} // namespace

Read<edit::Draft> sketchOf(const catalog::Puzzle& puzzle, GameId game) {
    return fittedTo(game, catalog::draftOf(puzzle));
}

Read<edit::Draft> readSketch(const QString& text, GameId game, Warnings& warnings) {
    std::optional<edit::Draft> draft = readLooseGrid(text);
    // A first row with `#` in it would pass for a title.
    if (!draft || !text.contains(u'#')) {
        const auto contents = read(text.toUtf8());
        if (contents && contents->puzzles.size() > 1) {
            return ReadError{ReadError::Code::SecondBoard};
        }
        if (contents) {
            draft = catalog::draftOf(contents->puzzles.front());
            warnings = contents->warnings;
        } else if (!draft || contents.error().readings.size() > 1) {
            return contents.error();
        }
    }
    return fittedTo(game, *std::move(draft));
}

} // namespace flagday::formats
