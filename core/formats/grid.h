#pragma once

#include "core/catalog/puzzle.h"
#include "core/formats/lines.h"

#include <QStringList>

#include <span>

namespace flagday::formats {

/// A grid as a person types it or a spreadsheet saves it. Without `game`, its characters tell.
Read<catalog::Board> readGrid(std::span<const Line> lines, std::optional<GameId> game);

/// A text that is a grid, perhaps under a title line.
Read<catalog::Puzzle> readBareGrid(QStringView text);

/// The rows from the top, of `R` and `B` or of `*` and `.`. The start is not marked.
QStringList rowsOf(const catalog::Board& board);

/// The rows with `@` at the start, a line each.
QString writeGrid(const catalog::Board& board);

/// A string for each row of a grid.
template <class T, class Symbol> QStringList rowsOf(const Grid<T>& grid, Symbol symbolOf) {
    QStringList rows(grid.height());
    for (const Cell cell : grid.cells()) {
        rows[cell.y].append(QChar(symbolOf(grid[cell])));
    }
    return rows;
}

} // namespace flagday::formats
