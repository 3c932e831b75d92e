#include "core/catalog/entries/game_entry.h"

#include <cstdlib>

namespace flagday::catalog {

std::vector<Cell> GameEntry::shuffledCells(Size size, Random& random) {
    std::vector<Cell> cells;
    for (const Cell cell : CellsOf(size)) {
        cells.push_back(cell);
    }
    random.shuffle(cells);
    return cells;
}

bool GameEntry::seemsExplored(Cell cell, Size size) {
    return cell.x * size.height + cell.y * size.width <= size.area();
}

edit::Draft GameEntry::withLayout(edit::Draft draft, const Board& board) const {
    const edit::Draft layout = draftOf(board);
    draft.start = layout.start;
    for (const Cell cell : draft.spots.cells()) {
        draft.spots[cell].ink = layout.spots[cell].ink;
    }
    return draft;
}

const GameEntry& entryOf(GameId game) {
    switch (game) {
    case GameId::Rwb: return rwbEntry();
    case GameId::Sweeper: return sweeperEntry();
    }
    std::abort();
}

} // namespace flagday::catalog
