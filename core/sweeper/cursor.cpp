#include "core/sweeper/cursor.h"

#include <cstdlib>
#include <functional>
#include <numeric>

namespace flagday::sweeper {
namespace {

/// A jump goes anywhere in a row or a column, so each cell joins its row to its column.
bool jumpsReachEveryCell(const Grid<Ground>& ground) {
    std::vector<int> joinedTo(ground.width() + ground.height());
    std::iota(joinedTo.begin(), joinedTo.end(), 0);
    const auto rootOf = [&](int line) {
        while (joinedTo[line] != line) {
            line = joinedTo[line] = joinedTo[joinedTo[line]];
        }
        return line;
    };
    std::vector<int> columns;
    for (const Cell cell : ground.cells()) {
        if (ground[cell] != Ground::Hole) {
            const int row = rootOf(ground.width() + cell.y);
            joinedTo[rootOf(cell.x)] = row;
            columns.push_back(cell.x);
        }
    }
    return std::ranges::adjacent_find(columns, std::not_equal_to(), rootOf) == columns.end();
}

} // namespace

Cell firstCursorOn(const Board& board) {
    const Cell middle{board.ground.width() / 2, board.ground.height() / 2};
    if (board.start || (board.clues.empty() && board.ground[middle] != Ground::Hole)) {
        return board.start.value_or(middle);
    }
    std::vector<Cell> cells = board.clues;
    for (const Cell cell : board.ground.cells()) {
        if (board.clues.empty() && board.ground[cell] != Ground::Hole) {
            cells.push_back(cell);
        }
    }
    const auto nearest = std::ranges::min_element(cells, {}, [&](Cell cell) {
        return std::abs(cell.x - middle.x) + std::abs(cell.y - middle.y);
    });
    return nearest == cells.end() ? middle : *nearest;
}

std::optional<Cell> stepFrom(Cell cursor, Direction direction, const Grid<Ground>& ground) {
    const auto isHole = [&](Cell cell) {
        return ground.contains(cell) && ground[cell] == Ground::Hole;
    };
    Cell target = moved(cursor, direction);
    if (isHole(target) && jumpsReachEveryCell(ground)) {
        while (isHole(target)) {
            target = moved(target, direction);
        }
    }
    return ground.contains(target) ? std::optional(target) : std::nullopt;
}

} // namespace flagday::sweeper
