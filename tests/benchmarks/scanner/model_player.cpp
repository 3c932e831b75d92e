#include "tests/benchmarks/scanner/model_player.h"

namespace flagday {
namespace {

enum class Belief : std::uint8_t { Unknown, Safe, Mine };

Grid<Belief> deduce(const Grid<Tile>& tiles) {
    Grid<Belief> beliefs(tiles.size(), Belief::Unknown);
    for (bool learned = true; std::exchange(learned, false);) {
        for (const Cell cell : tiles.cells()) {
            if (!isOpen(tiles[cell])) {
                continue;
            }
            int missing = static_cast<int>(tiles[cell]);
            std::vector<Cell> unknown;
            for (const Cell other : tiles.around(cell)) {
                missing -= beliefs[other] == Belief::Mine ? 1 : 0;
                if (!isOpen(tiles[other]) && beliefs[other] == Belief::Unknown) {
                    unknown.push_back(other);
                }
            }
            if (missing == 0 || missing == std::ssize(unknown)) {
                for (const Cell other : unknown) {
                    beliefs[other] = missing == 0 ? Belief::Safe : Belief::Mine;
                    learned = true;
                }
            }
        }
    }
    return beliefs;
}

} // namespace

Cell nextDig(const Picture& picture, const sweeper::Board& board, Taste taste, Random& random) {
    const Grid<Tile>& tiles = picture.tiles;
    const Grid<Belief> beliefs = deduce(tiles);
    std::vector<Cell> proven;
    std::vector<Cell> beside;
    std::vector<Cell> inland;
    for (const Cell cell : tiles.cells()) {
        if (tiles[cell] == Tile::Start) {
            return cell;
        }
        if (isOpen(tiles[cell]) || board.ground[cell] == sweeper::Ground::Mine) {
            continue;
        }
        const bool touches = std::ranges::any_of(tiles.around(cell),
                                                 [&](Cell other) { return isOpen(tiles[other]); });
        (beliefs[cell] == Belief::Safe ? proven : touches ? beside : inland).push_back(cell);
    }
    std::vector<Cell>& cells = !proven.empty() ? proven : !beside.empty() ? beside : inland;
    // Shuffled first, so that the player does not break ties the way the scan order does.
    random.shuffle(cells);
    if (taste == Taste::Any) {
        return cells.front();
    }
    return std::ranges::min(cells, {}, [from = picture.cursor](Cell cell) {
        return (cell.x - from.x) * (cell.x - from.x) + (cell.y - from.y) * (cell.y - from.y);
    });
}

} // namespace flagday
