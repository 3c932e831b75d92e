#include "core/formats/grid.h"

#include "core/catalog/games.h"
#include "core/formats/checks.h"
#include "core/formats/game_syntax.h"
#include "core/formats/grid_rows.h"
#include "core/formats/labels.h"

#include <QRegularExpression>

#include <ranges>

namespace flagday::formats {
namespace {

constexpr QChar startSymbol = u'@';

bool belongsTo(GameId game, QChar symbol) {
    return syntaxOf(game).symbols.contains(symbol);
}

template <class Test> int countSymbols(std::span<const Row> rows, Test test) {
    int count = 0;
    for (const Row& row : rows) {
        count += static_cast<int>(std::ranges::count_if(
            row.fields, [&](Field field) { return !field.isEmpty() && test(field.symbol); }));
    }
    return count;
}

int countStrays(std::span<const Row> rows, GameId game) {
    return countSymbols(rows, [game](QChar symbol) { return !belongsTo(game, symbol); });
}

int countTyped(std::span<const Row> rows) {
    return countSymbols(rows, [](QChar) { return true; });
}

/// Of two that are as likely, the later: a grid of nothing but `@` and empty fields is Sweeper's.
GameId likelierGame(std::span<const Row> rows) {
    return std::ranges::min(
               std::views::reverse(catalog::games()), {},
               [&](const catalog::GameInfo& game) { return countStrays(rows, game.id); })
        .id;
}

/// The first row's width, unless the next two agree that the first is the odd one out.
int usualWidth(std::span<const Row> rows) {
    return rows[rows.size() > 2 && rows[1].width() == rows[2].width() ? 1 : 0].width();
}

SymbolTest symbolTestOf(GameId game) {
    return [game](QChar symbol) {
        return symbol.isNull() ? syntaxOf(game).emptyIsCell : belongsTo(game, symbol);
    };
}

/// Whether the line has a field for each column, and a cell in one of them: `1,#REF!,0`.
bool hasFieldsOfRow(QStringView line, GameId game, int width) {
    static const QRegularExpression delimiter("[,;\t]");
    const QStringList fields = line.left(gridCutoff).toString().toUpper().split(delimiter);
    return fields.size() == width && std::ranges::any_of(fields, [game](const QString& field) {
               return field.size() == 1 && belongsTo(game, field.front());
           });
}

/// Whether a slip of the finger could have made this line out of a row.
bool couldBeMistyped(const Row& row, GameId game, int width) {
    const int strays = countStrays({&row, 1}, game);
    const int typed = countTyped({&row, 1});
    if (row.delimited && !row.crowded && row.width() == width) {
        return true;
    }
    return (typed == width && 2 * strays <= width) || (typed == width + 1 && strays == 1) ||
           (typed == width - 1 && 4 * strays <= typed);
}

/// Judges a first line by the grid that the other lines make.
Read<bool> startsWithTitle(std::span<const Line> lines) {
    const std::vector<Row> first = splitRows(lines.first(1));
    std::vector<Row> others = splitRows(lines.subspan(1));
    const GameId game = likelierGame(others);
    dropMargins(others, syntaxOf(game).emptyIsCell);
    if (others.empty() || countStrays(first, game) == 0) {
        return false;
    }
    const int width = usualWidth(others);
    if (!hasFieldsOfRow(lines.front().text, game, width) &&
        !std::ranges::all_of(first,
                             [&](const Row& row) { return couldBeMistyped(row, game, width); })) {
        // Above a single row, a title leaves no board, and the line's fault as a row says more.
        return others.size() > 1;
    }
    for (const Row& row : first) {
        for (const Field& field : row.fields) {
            if (!field.isEmpty() && !belongsTo(game, field.symbol)) {
                return ReadError{ReadError::Code::TitleOrRow, row.placeOf(field), row.typed(field)};
            }
        }
    }
    return false;
}

/// Prose and other programs' files have a few of a grid's characters, but only a few.
bool resemblesGrid(std::span<const Line> lines) {
    const std::vector<Row> rows = splitRows(lines);
    return 3 * countStrays(rows, likelierGame(rows)) < 2 * countTyped(rows);
}

} // namespace

Read<catalog::Board> readGrid(std::span<const Line> lines, std::optional<GameId> game) {
    std::vector<Row> rows = splitRows(lines);
    game = game ? game : likelierGame(rows);
    const bool cutOff = std::ssize(rows) >= gridCutoff || std::ssize(lines) >= gridCutoff ||
                        std::ranges::count(rows, gridCutoff, &Row::width) > 0;
    if (cutOff) {
        return *checkSize(*game, {gridCutoff, gridCutoff});
    }
    dropMargins(rows, syntaxOf(*game).emptyIsCell);
    if (rows.empty()) {
        return ReadError{ReadError::Code::NoGrid};
    }
    Grid<QChar> symbols({usualWidth(rows), static_cast<int>(rows.size())});
    std::optional<Cell> start;
    for (const Cell cell : symbols.cells()) {
        const Row& row = rows[cell.y];
        if (auto error =
                cell.x == 0 ? checkRow(row, symbols.width(), symbolTestOf(*game)) : std::nullopt) {
            return *error;
        }
        symbols[cell] = row.fields[cell.x].symbol;
        if (symbols[cell] == startSymbol && std::exchange(start, cell)) {
            return ReadError{ReadError::Code::SecondStart, row.placeOf(row.fields[cell.x])};
        }
    }
    if (auto error = checkSize(*game, symbols.size())) {
        return *error;
    }
    return syntaxOf(*game).fromSymbols(symbols, start);
}

Read<catalog::Puzzle> readBareGrid(QStringView text) {
    const std::vector<Line> all = Lines(text).takeUpTo(2 * gridCutoff);
    // A spreadsheet's empty rows above a title are layout; above a row they may be safe cells.
    const std::span<const Line> lines(
        std::ranges::find_if(all,
                             [](const Line& line) { return !withoutPadding(line.text).isEmpty(); }),
        all.end());
    if (lines.empty() || !(resemblesGrid(lines.first(1)) || resemblesGrid(lines.subspan(1)))) {
        return ReadError{ReadError::Code::NotABoard};
    }
    const auto titled = startsWithTitle(lines);
    if (!titled) {
        return titled.error();
    }
    const QString heading = *titled ? withoutPadding(lines.front().text) : QString();
    const auto title = readLabel({heading, lines.front().place});
    if (!title) {
        return title.error();
    }
    auto board = readGrid(*titled ? lines.subspan(1) : all, std::nullopt);
    if (!board) {
        return board.error();
    }
    return catalog::Puzzle{*std::move(board), *title};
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
