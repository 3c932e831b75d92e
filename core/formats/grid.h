#pragma once

#include "core/catalog/puzzle.h"
#include "core/formats/lines.h"

#include <QStringList>

#include <span>

namespace flagday::formats {

struct TypedGrid {
    catalog::Board board;
    /// How many digits disagree with the mines.
    int wrongDigits = 0;
    std::optional<ReadError> warning;
};

/// A grid as a person types it or a spreadsheet saves it. Without `game`, its characters tell.
/// A `start` that is given apart from the grid counts as its `@`.
Read<TypedGrid> readGrid(std::span<const Line> lines, std::optional<GameId> game = {},
                         std::optional<Cell> start = {});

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
