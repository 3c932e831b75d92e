#include "core/formats/board_text.h"

#include "core/catalog/games.h"
#include "core/formats/grid.h"
#include "core/formats/grid_rows.h"
#include "core/formats/keys.h"
#include "core/formats/labels.h"
#include "core/formats/limits.h"

namespace flagday::formats {
namespace {

constexpr QStringView textSignature = u"flagday";
constexpr int textVersion = 1;
constexpr QStringView shownHeading = u"shown:";
constexpr QChar shownSymbol = u'#';
constexpr QChar hiddenSymbol = u'.';

bool isShownHeading(const Line& line) {
    return line.text.trimmed().compare(shownHeading, Qt::CaseInsensitive) == 0;
}

std::vector<Line> takeGridLines(Lines& lines) {
    std::vector<Line> grid;
    while (!lines.atEnd() && std::ssize(grid) < gridCutoff &&
           lines.peek().text.trimmed() != sectionRule && !isShownHeading(lines.peek())) {
        grid.push_back(lines.take());
    }
    return grid;
}

/// The second grid of an RWB board, from its heading on.
std::optional<ReadError> readShown(Lines& lines, catalog::Board& board) {
    const Place heading = lines.take().trimmed().place;
    std::vector<Row> rows = splitRows(takeGridLines(lines));
    dropMargins(rows, false);
    auto* own = std::get_if<rwb::Board>(&board);
    if (own == nullptr || std::ssize(rows) != own->squares.height()) {
        return ReadError{ReadError::Code::ShownMismatch, heading};
    }
    for (const Cell cell : own->squares.cells()) {
        const Row& row = rows[cell.y];
        if (row.width() != own->squares.width()) {
            return ReadError{ReadError::Code::ShownMismatch, row.source.trimmed().place};
        }
        const Field& field = row.fields[cell.x];
        if (field.symbol != shownSymbol && field.symbol != hiddenSymbol) {
            return ReadError{ReadError::Code::ShownMismatch, row.placeOf(field)};
        }
        own->squares[cell].shown |= field.symbol == shownSymbol;
    }
    return std::nullopt;
}

void applyRwbKeys(Keys& keys, catalog::Board& board) {
    auto* own = std::get_if<rwb::Board>(&board);
    if (own == nullptr) {
        for (const char* key : {"flip", "shown"}) {
            if (keys.has(key)) {
                keys.refuseValue(key);
            }
        }
        return;
    }
    own->flip = keys.choice<rwb::FlipRule>("flip", flipNames());
    const bool allShown = keys.choice<bool>("shown", {"none", "all"});
    for (rwb::Square& square : own->squares) {
        square.shown |= allShown;
    }
}

Read<Contents> readSections(Lines& lines) {
    Contents contents;
    if (!lines.skipBlank().atEnd() &&
        lines.peek().text.trimmed().startsWith(u"pack:", Qt::CaseInsensitive)) {
        Keys keys(lines, {"pack"});
        contents.title = keys.label("pack");
        if (keys.error()) {
            return *keys.error();
        }
        takeRule(lines);
    }
    do {
        if (std::ssize(contents.puzzles) == maxBoardsInPack) {
            return ReadError{ReadError::Code::TooManyBoards};
        }
        auto puzzle = readBoardSection(lines);
        if (!puzzle) {
            return puzzle.error();
        }
        contents.puzzles.push_back(*std::move(puzzle));
    } while (takeRule(lines) && !lines.skipBlank().atEnd());
    if (!lines.atEnd()) {
        return ReadError{ReadError::Code::RepeatedKey, lines.peek().place, "shown"};
    }
    return contents;
}

QString signatureLine() {
    return QString("%1 %2\n").arg(textSignature).arg(textVersion);
}

} // namespace

QStringList gameKeys() {
    QStringList keys;
    for (const catalog::GameInfo& info : catalog::games()) {
        keys.append(QString::fromUtf8(info.key.data(), std::ssize(info.key)));
    }
    return keys;
}

QStringList flipNames() {
    return {"all", "shown"};
}

Read<catalog::Puzzle> readBoardSection(Lines& lines) {
    const Place first = lines.atEnd() ? Place{} : lines.peek().place;
    Keys keys(lines, {"game", "title", "author", "flip", "shown"});
    const auto game = keys.choice<GameId>("game", gameKeys());
    catalog::Puzzle puzzle{{}, keys.label("title"), keys.label("author")};
    if (keys.error()) {
        return *keys.error();
    }
    auto board =
        readGrid(takeGridLines(lines), keys.has("game") ? std::optional(game) : std::nullopt);
    if (!board) {
        // In a pack, a fault of a whole board needs at least the line at which that board begins.
        ReadError error = board.error();
        error.place = error.place.line > 0 ? error.place : Place{first.line, 0};
        return error;
    }
    puzzle.board = *std::move(board);
    applyRwbKeys(keys, puzzle.board);
    if (keys.error()) {
        return *keys.error();
    }
    if (!lines.atEnd() && isShownHeading(lines.peek())) {
        if (auto error = readShown(lines, puzzle.board)) {
            return *error;
        }
    }
    return puzzle;
}

QString writeBoardSection(const catalog::Puzzle& puzzle) {
    QString keys = keyLine("game", gameKeys()[static_cast<int>(catalog::gameOf(puzzle.board))]) +
                   keyLine("title", cleanLabel(puzzle.title)) +
                   keyLine("author", cleanLabel(puzzle.author));
    QString grids = writeGrid(puzzle.board);
    if (const auto* own = std::get_if<rwb::Board>(&puzzle.board)) {
        keys += keyLine("flip", flipNames()[static_cast<int>(own->flip)]);
        const auto shown = std::ranges::count_if(own->squares, &rwb::Square::shown);
        if (shown == own->squares.size().area()) {
            keys += keyLine("shown", "all");
        } else if (shown > 1) {
            const QStringList mask = rowsOf(own->squares, [](rwb::Square square) {
                return square.shown ? shownSymbol : hiddenSymbol;
            });
            grids += QString("\n%1\n%2\n").arg(shownHeading, mask.join(u'\n'));
        }
    }
    return keys + u'\n' + grids;
}

QString writeText(const catalog::Puzzle& puzzle) {
    return signatureLine() + writeBoardSection(puzzle);
}

QString writePack(std::span<const catalog::Puzzle> puzzles, std::string_view title) {
    QString text = signatureLine() + ("pack: " + cleanLabel(title)).trimmed() + u'\n';
    for (const catalog::Puzzle& puzzle : puzzles) {
        text += QString("\n%1\n%2").arg(sectionRule, writeBoardSection(puzzle));
    }
    return text;
}

std::optional<Read<Contents>> readBoardText(QStringView text) {
    Lines lines(text);
    const auto ours = takeSignature(lines, textSignature, textVersion);
    if (!ours) {
        return ours.error();
    }
    return *ours ? std::optional(readSections(lines)) : std::nullopt;
}

} // namespace flagday::formats
