#include "core/rwb/blind/exact_outlook.h"

namespace flagday::rwb {

WinTable::WinTable(Size size) : size_(size), depths_(size.area() << size.area()) {
    // Breadth first, backwards from the wins. A position is the player's square above the reds.
    const int squares = size.area();
    const std::uint32_t all = (1U << squares) - 1;
    std::vector<std::uint32_t> queue;
    const auto reach = [&](std::uint32_t player, std::uint32_t reds, int depth) {
        if (const std::uint32_t position = player << squares | reds; depths_[position] == 0) {
            depths_[position] = static_cast<std::uint8_t>(depth);
            queue.push_back(position);
        }
    };
    for (int player = 0; player < squares; ++player) {
        reach(player, 0, 1);
    }
    for (std::size_t head = 0; head < queue.size();) {
        const std::uint32_t position = queue[head++];
        const int player = static_cast<int>(position >> squares);
        const std::uint32_t reds = (position & all) | 1U << player;
        const int depth = depths_[position] + 1;
        reach(player, reds ^ all, depth);
        for (const Direction direction : allDirections) {
            const Cell from = moved(size.cellAt(player), direction);
            if (size.contains(from) && (reds >> size.indexOf(from) & 1U) == 0) {
                reach(size.indexOf(from), reds, depth);
            }
        }
    }
}

float WinTable::meanMoves(std::uint32_t reds, std::uint32_t whites, int player) const {
    const std::uint8_t* depths = &depths_[player << size_.area() | reds];
    int sum = 0;
    int winnable = 0;
    std::uint32_t hiddenReds = 0;
    do {
        sum += depths[hiddenReds];
        winnable += depths[hiddenReds] != 0 ? 1 : 0;
        hiddenReds = (hiddenReds - whites) & whites;
    } while (hiddenReds != 0);
    return static_cast<float>(sum - winnable) / static_cast<float>(winnable);
}

ExactOutlook::ExactOutlook(const Board& view, const WinTable& table)
    : table_(&table), player_(view.player) {
    for (const Cell cell : view.squares.cells()) {
        const Square square = view.squares[cell];
        whites_ |= square.shown ? 0 : bitAt(cell);
        reds_ |= square.shown && square.colour == Colour::Red ? bitAt(cell) : 0;
    }
}

Tile ExactOutlook::tileAt(Cell cell) const {
    if ((whites_ & bitAt(cell)) != 0) {
        return Tile::White;
    }
    return (reds_ & bitAt(cell)) != 0 ? Tile::Red : Tile::Blue;
}

std::uint64_t ExactOutlook::key() const {
    const std::uint64_t player = size().indexOf(player_);
    return (player << mostTabledSquares | whites_) << mostTabledSquares | reds_;
}

void ExactOutlook::stepOn(Cell cell) {
    whites_ &= ~bitAt(cell);
    reds_ &= ~bitAt(cell);
    player_ = cell;
}

} // namespace flagday::rwb
