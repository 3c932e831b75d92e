#include "core/formats/grid.h"

#include "core/catalog/games.h"
#include "core/formats/checks.h"
#include "core/formats/game_syntax.h"
#include "core/formats/typed/axis_labels.h"
#include "core/formats/typed/ruled_lines.h"
#include "core/formats/typed/spaces.h"

namespace flagday::formats {
namespace {

constexpr QChar startSymbol = u'@';

/// What is known of a board apart from its grid.
struct Known {
    std::optional<GameId> game;
    std::optional<Cell> start;
};

/// A grid as we write it needs no guess, and a pack holds millions of such cells.
std::optional<catalog::Board> readCleanGrid(std::span<const Line> lines, GameId game,
                                            std::optional<Cell> start) {
    const Size size{lines.empty() ? 0 : static_cast<int>(lines[0].text.size()),
                    static_cast<int>(lines.size())};
    if (checkSize(game, size) || (start && !size.contains(*start))) {
        return std::nullopt;
    }
    const GameSyntax syntax = syntaxOf(game);
    const auto isOther = [first = syntax.symbols[0], second = syntax.symbols[1]](QChar one) {
        return one != first && one != second;
    };
    Grid<QChar> symbols(size);
    for (int y = 0; y < size.height; ++y) {
        const QStringView row = lines[y].text;
        const auto others = std::ranges::count_if(row, isOther);
        const int x = others > 0 ? static_cast<int>(row.indexOf(startSymbol)) : -1;
        if (row.size() != size.width || others > (x < 0 ? 0 : 1) ||
            (x >= 0 && std::exchange(start, Cell{x, y}))) {
            return std::nullopt;
        }
        std::ranges::copy(row, &symbols[{0, y}]);
    }
    auto board = syntax.fromSymbols(symbols, start);
    return board ? std::optional(*std::move(board)) : std::nullopt;
}

SymbolTest symbolTestOf(GameId game, std::span<const Row> rows, bool named) {
    // Beside safe cells that are written another way, a dash means something else.
    const bool dashes = countAmong(rows, u".0") == 0;
    // Without them, an underscore may be meant for a safe cell and not for a hole.
    return [syntax = syntaxOf(game), dashes, holes = named || !dashes](QChar symbol) {
        return symbol.isNull() ? syntax.emptyIsCell
                               : syntax.symbols.contains(symbol) && (dashes || symbol != u'-') &&
                                     (holes || symbol != holeSymbol);
    };
}

/// Takes every field for a cell.
Read<TypedGrid> readCells(std::vector<Row> rows, const Known& known) {
    const GameId game = known.game ? *known.game : likelierGame(rows);
    const GameSyntax syntax = syntaxOf(game);
    dropMargins(rows, syntax.emptyIsCell);
    if (rows.empty()) {
        return ReadError{ReadError::Code::NoGrid};
    }
    const SymbolTest belongs = symbolTestOf(game, rows, known.game.has_value());
    Grid<QChar> symbols({usualWidth(rows), static_cast<int>(rows.size())});
    std::optional<Cell> start = known.start;
    for (const Cell cell : symbols.cells()) {
        const Row& row = rows[cell.y];
        if (auto error = cell.x == 0 ? checkRow(row, symbols.width(), belongs) : std::nullopt) {
            return *error;
        }
        symbols[cell] = row.fields[cell.x].symbol;
        if (symbols[cell] == startSymbol && std::exchange(start, cell).value_or(cell) != cell) {
            return ReadError{ReadError::Code::SecondStart, row.placeOf(row.fields[cell.x])};
        }
    }
    if (auto error = checkSize(game, symbols.size())) {
        return *error;
    }
    if (start && !symbols.contains(*start)) {
        return ReadError{ReadError::Code::BadStart};
    }
    auto board = syntax.fromSymbols(symbols, start);
    if (!board) {
        return board.error();
    }
    const std::vector<WrongDigit> wrong = syntax.wrongDigits(symbols);
    TypedGrid grid{*std::move(board), static_cast<int>(wrong.size())};
    if (!wrong.empty()) {
        const auto [cell, mines] = wrong.front();
        grid.warning = {.code = ReadError::Code::WrongDigit,
                        .place = rows[cell.y].placeOf(rows[cell.y].fields[cell.x]),
                        .found = symbols[cell].digitValue(),
                        .expected = mines,
                        .cell = cell};
    }
    return grid;
}

bool isSound(const Read<TypedGrid>& grid) {
    return grid && grid->wrongDigits == 0;
}

/// Spaces are cells where they can be, and the digits agree.
Read<TypedGrid> readRows(const std::vector<Row>& rows, const Known& known) {
    const auto spaced = withSpacesAsCells(rows);
    auto grid = readCells(spaced ? spaced->rows : rows, known);
    if (!spaced) {
        return grid;
    }
    if (!isSound(grid)) {
        return readCells(rows, known);
    }
    if (spaced->doubt && spaced->doubt->code == ReadError::Code::UnclearSpaces) {
        return *spaced->doubt;
    }
    grid->warning = spaced->doubt;
    return grid;
}

} // namespace

Read<TypedGrid> readGrid(std::span<const Line> lines, std::optional<GameId> game,
                         std::optional<Cell> start) {
    const Known known{game, start};
    for (const catalog::GameInfo& info : catalog::games()) {
        if (auto board = game.value_or(info.id) == info.id ? readCleanGrid(lines, info.id, start)
                                                           : std::nullopt) {
            return TypedGrid{*std::move(board)};
        }
    }
    std::vector<Row> rows = splitRows(lines);
    if (isCutOff(lines, rows)) {
        return *checkSize(game ? *game : likelierGame(rows), {gridCutoff, gridCutoff});
    }
    if (auto error = dropRules(rows)) {
        return *error;
    }
    // Digits that count along an edge never all agree with the mines, so that is when to look.
    const auto whole = readRows(rows, known);
    const auto inner = isSound(whole) && !looksLabelled(rows) ? std::nullopt : withoutLabels(rows);
    if (!inner || (!whole && inner->evidence == Evidence::Slight)) {
        return whole;
    }
    const auto labelled = readRows(inner->rows, known);
    if (!labelled) {
        return whole || labelled.error().code == ReadError::Code::BadSize ? whole : labelled;
    }
    if (!whole || inner->evidence == Evidence::SetApart) {
        return labelled;
    }
    // One slip of the finger would explain as much.
    if (whole->wrongDigits == 1 || inner->evidence == Evidence::Slight) {
        return isSound(whole) ? whole
                              : ReadError{ReadError::Code::LabelsOrCells, inner->firstLabel};
    }
    return labelled;
}

QStringList rowsOf(const catalog::Board& board) {
    return rowsOf(std::visit([](const auto& own) { return symbolsOf(own); }, board),
                  std::identity());
}

QString writeGrid(const catalog::Board& board) {
    QStringList rows = rowsOf(board);
    if (const auto start = catalog::startOf(board)) {
        rows[start->y][start->x] = startSymbol;
    }
    return rows.join(u'\n') + u'\n';
}

} // namespace flagday::formats
