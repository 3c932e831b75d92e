#include "core/sweeper/deal.h"

#include <cstdlib>

namespace flagday::sweeper {

Board dealRandom(Size size, int mines, std::optional<Cell> start, Random& random) {
    std::vector<Cell> room;
    room.reserve(static_cast<std::size_t>(size.area()));
    for (const Cell cell : CellsOf(size)) {
        if (!start || std::abs(cell.x - start->x) > 1 || std::abs(cell.y - start->y) > 1) {
            room.push_back(cell);
        }
    }
    assert(mines <= std::ssize(room));
    Board board{Grid<Ground>(size, Ground::Safe), start};
    for (int placed = 0; placed < mines; ++placed) {
        Cell& drawn = room[random.below(static_cast<int>(room.size()))];
        board.ground[drawn] = Ground::Mine;
        drawn = room.back();
        room.pop_back();
    }
    return board;
}

} // namespace flagday::sweeper
