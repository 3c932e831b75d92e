#include "core/rwb/patches.h"

namespace flagday::rwb {

std::vector<Cell> sidesOf(Cell cell, Size size) {
    std::vector<Cell> sides;
    for (const Direction direction : allDirections) {
        if (size.contains(moved(cell, direction))) {
            sides.push_back(moved(cell, direction));
        }
    }
    return sides;
}

std::vector<Cell> patchOf(const Board& board, Cell cell) {
    std::vector<Cell> patch{cell};
    for (std::size_t next = 0; next < patch.size(); ++next) {
        for (const Cell side : sidesOf(patch[next], board.squares.size())) {
            if (side != board.player && board.squares[side] == board.squares[cell] &&
                std::ranges::count(patch, side) == 0) {
                patch.push_back(side);
            }
        }
    }
    return patch;
}

int countPatches(const Board& board) {
    int patches = 0;
    for (const Cell cell : board.squares.cells()) {
        patches += cell != board.player && std::ranges::min(patchOf(board, cell)) == cell ? 1 : 0;
    }
    return patches;
}

} // namespace flagday::rwb
