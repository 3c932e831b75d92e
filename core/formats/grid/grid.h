#pragma once

#include "core/catalog/puzzle.h"
#include "core/formats/lines.h"

#include <QStringList>

#include <span>

namespace flagday::formats {

inline constexpr QChar startSymbol = u'@';

/// What may stand round a grid: only labels and rules, a sign-off too, or anything.
enum class Setting : std::uint8_t { List, BoardText, Message };

/// What is known of a board apart from its grid.
struct GridFacts {
    /// Without it, the grid's characters tell.
    std::optional<GameId> game;
    /// It counts as the grid's `@`.
    std::optional<Cell> start;
    Setting setting = Setting::List;
};

struct TypedGrid {
    catalog::Board board;
    std::optional<ReadError> warning;
};

/// The grid of a format that has more to it, as a person types it or a spreadsheet saves it.
Read<TypedGrid> readGrid(std::span<const Line> lines, const GridFacts& facts = {});

/// The grid in an unwrapped message, with its title.
Read<catalog::Puzzle> readBareGrid(QStringView text, Warnings* warnings = nullptr);

/// The rows from the top, of `R` and `B` or of `*`, `.` and `_`. The start is not marked.
QStringList rowsOf(const catalog::Board& board);

/// The rows with `@` at the start, a line each.
QString writeGrid(const catalog::Board& board);

/// A string for each row of a grid.
template <class T, class Symbol> QStringList rowsOf(const Grid<T>& grid, Symbol symbolOf) {
    QStringList rows;
    for (auto row = grid.begin(); row != grid.end(); row += grid.width()) {
        std::transform(row, row + grid.width(), rows.emplace_back(grid.width(), u' ').begin(),
                       symbolOf);
    }
    return rows;
}

} // namespace flagday::formats
