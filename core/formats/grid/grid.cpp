#include "core/formats/grid/grid.h"

#include "core/catalog/games.h"
#include "core/formats/grid/checks.h"
#include "core/formats/grid/game_syntax.h"
#include "core/formats/typed/readings.h"

namespace flagday::formats {
namespace {

/// A grid as we write it needs no guess, and a pack holds millions of such cells.
std::optional<catalog::Board> readCleanGrid(std::span<const Line> lines, GameId game,
                                            std::optional<Cell> start) {
    const Size size{lines.empty() ? 0 : static_cast<int>(lines[0].text.size()),
                    static_cast<int>(lines.size())};
    if (checkSize(game, size) || (start && !size.contains(*start)) ||
        lines.back().place.line - lines[0].place.line >= size.height) {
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

} // namespace

Read<TypedGrid> readGrid(std::span<const Line> lines, const GridFacts& facts) {
    for (const catalog::GameInfo& info : catalog::games()) {
        if (auto board = facts.game.value_or(info.id) == info.id
                             ? readCleanGrid(lines, info.id, facts.start)
                             : std::nullopt) {
            return TypedGrid{*std::move(board)};
        }
    }
    auto reading = soleReadingOf(lines, facts);
    if (reading) {
        return TypedGrid{std::move(reading->board), reading->warning};
    }
    // To pick one of the readings would lose the rest of the file.
    ReadError error = reading.error();
    error.readings.clear();
    return error;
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
