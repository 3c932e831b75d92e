#include "core/formats/native/board_text.h"

#include "core/catalog/games.h"
#include "core/formats/grid/game_syntax.h"
#include "core/formats/grid/grid.h"
#include "core/formats/labels.h"
#include "core/formats/limits.h"
#include "core/formats/native/header_fields.h"
#include "core/formats/typed/rows.h"

namespace flagday::formats {
namespace {

constexpr QStringView textSignature = u"flagday";
constexpr int textVersion = 3;
constexpr QStringView shownHeading = u"shown:";
constexpr QChar shownSymbol = u'#';
constexpr QChar hiddenSymbol = u'.';

bool isShownHeading(const Line& line) {
    return line.text.trimmed().compare(shownHeading, Qt::CaseInsensitive) == 0;
}

std::vector<Line> takeGridLines(Lines& lines) {
    std::vector<Line> grid;
    while (!lines.atEnd() && std::ssize(grid) < gridCutoff && !isRule(lines.peek().text) &&
           !isShownHeading(lines.peek())) {
        grid.push_back(lines.take());
    }
    return grid;
}

Read<TypedGrid> readSectionGrid(Lines& lines, std::optional<GameId> game) {
    const std::vector<Line> rows = takeGridLines(lines);
    // A dash is no cell here, where three of them end a board.
    for (const Line& row : rows) {
        if (const qsizetype index = row.text.indexOf(u'-');
            index >= 0 && !row.text.contains(u"-1")) {
            return ReadError{ReadError::Code::StrayCharacter, row.placeOf(index), "-"};
        }
    }
    return readGrid(rows, {game, {}, Setting::BoardText});
}

Read<Contents> readSections(Lines& lines, const TaskControl& control) {
    Contents contents;
    Budget budget(lines.left(), control);
    if (!lines.skipBlank().atEnd() &&
        lines.peek().text.trimmed().startsWith(u"pack:", Qt::CaseInsensitive)) {
        Keys keys(lines, {"pack", "author", "note", "id", "revision"});
        contents.pack = {.author = keys.label("author"),
                         .note = keys.note(),
                         .id = keys.label("id"),
                         .revision = readRevision(keys)};
        contents.title = keys.label("pack");
        if (keys.error()) {
            return *keys.error();
        }
    }
    takeRule(lines);
    do {
        if (std::ssize(contents.puzzles) == maxBoardsInPack) {
            return ReadError{ReadError::Code::TooManyBoards};
        }
        std::string id;
        auto puzzle = readBoardSection(lines, contents.warnings, &id);
        if (!puzzle) {
            return puzzle.error();
        }
        if (!budget.spend(budget.left() - lines.left())) {
            return ReadError{ReadError::Code::Cancelled};
        }
        contents.puzzles.push_back(*std::move(puzzle));
        if (!id.empty() || !contents.pack.boardIds.empty()) {
            contents.pack.boardIds.resize(contents.puzzles.size());
            contents.pack.boardIds.back() = id;
        }
    } while (takeRule(lines) && !lines.skipBlank().atEnd());
    if (!lines.atEnd()) {
        return ReadError{ReadError::Code::RepeatedKey, lines.peek().place, "shown"};
    }
    return contents;
}

QString signatureLine(std::span<const catalog::Puzzle> puzzles, int version = 1) {
    for (const catalog::Puzzle& puzzle : puzzles) {
        version = std::max(version, versionFor(puzzle));
    }
    return QString("%1 %2\n").arg(textSignature).arg(version);
}

} // namespace

int readRevision(Keys& keys) {
    return std::max(static_cast<int>(keys.number("revision", maxRevision)), 1);
}

int versionFor(const catalog::Puzzle& puzzle) {
    return std::max(versionForNote(puzzle.note),
                    std::visit([](const auto& own) { return versionFor(own); }, puzzle.board));
}

QStringList shownRowsOf(const catalog::Board& board) {
    return rowsOf(std::visit([](const auto& own) { return shownCellsOf(own); }, board),
                  [](bool isShown) { return isShown ? shownSymbol : hiddenSymbol; });
}

std::optional<ReadError> readShownRows(std::span<const Line> lines, Place heading,
                                       catalog::Board& board) {
    const ReadError mismatch{ReadError::Code::ShownMismatch, heading};
    std::vector<Row> rows = splitRows(lines);
    dropMargins(rows, false);
    Grid<std::uint8_t> shown(catalog::sizeOf(board));
    if (std::ssize(rows) != shown.height()) {
        return mismatch;
    }
    for (const Cell cell : shown.cells()) {
        const Row& row = rows[cell.y];
        if (row.width() != shown.width()) {
            return ReadError{mismatch.code, row.source.trimmed().place};
        }
        const Field& field = row.fields[cell.x];
        if (field.symbol != shownSymbol && field.symbol != hiddenSymbol) {
            return ReadError{mismatch.code, row.placeOf(field)};
        }
        shown[cell] = field.symbol == shownSymbol ? 1 : 0;
    }
    auto marked = std::visit([&](const auto& own) { return withShown(shown, own); }, board);
    if (!marked) {
        ReadError error = marked.error();
        const Row& row = rows[error.cell.y];
        error.place = error.code == ReadError::Code::BadClue ? row.placeOf(row.fields[error.cell.x])
                                                             : heading;
        return error;
    }
    board = *std::move(marked);
    return std::nullopt;
}

QStringList gameKeys() {
    QStringList keys;
    for (const catalog::GameInfo& info : catalog::games()) {
        keys.append(info.key);
    }
    return keys;
}

Read<catalog::Puzzle> readBoardSection(Lines& lines, Warnings& warnings, std::string* id) {
    const Place first = lines.atEnd() ? Place{} : lines.peek().place;
    Keys keys(lines,
              {"game", "title", "author", "note", "flip", "shown", id != nullptr ? "id" : "game"});
    if (id != nullptr) {
        *id = keys.label("id");
    }
    const auto game = keys.choice<GameId>("game", gameKeys());
    catalog::Puzzle puzzle{{}, keys.label("title"), keys.label("author"), keys.note()};
    if (keys.error()) {
        return *keys.error();
    }
    auto grid = readSectionGrid(lines, keys.has("game") ? std::optional(game) : std::nullopt);
    if (!grid) {
        // In a pack, a fault of a whole board needs at least the line at which that board begins.
        ReadError error = grid.error();
        error.place = error.place.line > 0 ? error.place : Place{first.line, 0};
        return error;
    }
    puzzle.board = std::move(grid->board);
    if (grid->warning) {
        warnings.push_back(*grid->warning);
    }
    std::visit([&](auto& own) { applyKeys(keys, own); }, puzzle.board);
    if (keys.error()) {
        return *keys.error();
    }
    if (!lines.atEnd() && isShownHeading(lines.peek())) {
        const Place heading = lines.take().trimmed().place;
        if (auto error = readShownRows(takeGridLines(lines), heading, puzzle.board)) {
            return *error;
        }
    }
    return puzzle;
}

QString writeBoardSection(const catalog::Puzzle& puzzle) {
    const auto [ownKeys, listsShown] =
        std::visit([](const auto& own) { return textExtrasOf(own); }, puzzle.board);
    QString text = keyLine("game", catalog::infoOf(catalog::gameOf(puzzle.board)).key) +
                   keyLine("title", cleanLabel(puzzle.title)) +
                   keyLine("author", cleanLabel(puzzle.author)) + noteLines(puzzle.note) + ownKeys +
                   u'\n' + writeGrid(puzzle.board);
    if (listsShown) {

        text += QString("\n%1\n%2\n").arg(shownHeading, shownRowsOf(puzzle.board).join(u'\n'));
    }
    return text;
}

QString writeText(const catalog::Puzzle& puzzle) {
    return signatureLine({&puzzle, 1}) + writeBoardSection(puzzle);
}

QString writePack(std::span<const catalog::Puzzle> puzzles, std::string_view title,
                  const PackLabels& labels) {
    // A first revision is not numbered, so that older copies of the program open it.
    const bool revised = labels.revision > 1;
    const int version = revised ? 3 : labels == PackLabels() ? 1 : 2;
    QString text = signatureLine(puzzles, std::max(version, versionForNote(labels.note))) +
                   ("pack: " + cleanLabel(title)).trimmed() + u'\n' +
                   keyLine("author", cleanLabel(labels.author)) + noteLines(labels.note) +
                   keyLine("id", cleanLabel(labels.id)) +
                   keyLine("revision", revised ? QString::number(labels.revision) : QString());
    for (std::size_t place = 0; place < puzzles.size(); ++place) {
        const QString id =
            place < labels.boardIds.size() ? cleanLabel(labels.boardIds[place]) : QString();
        text += QString("\n%1\n").arg(sectionRule) + keyLine("id", id) +
                writeBoardSection(puzzles[place]);
    }
    return text;
}

std::optional<Read<Contents>> readBoardText(QStringView text, const TaskControl& control) {
    Lines lines(text);
    const auto ours = takeSignature(lines, textSignature, textVersion);
    if (!ours) {
        return ours.error();
    }
    return *ours ? std::optional(readSections(lines, control)) : std::nullopt;
}

} // namespace flagday::formats
