#include "core/sweeper/scan_order.h"

#include "core/input/cell_choices.h"

#include <iterator>

namespace flagday::sweeper {
namespace {

constexpr std::size_t singleStops = 4;
constexpr std::array<std::size_t, 7> nearbyGroupSizes{4, 6, 8, 10, 12, 14, 16};
/// The first extras follow the single cells, and the rest two groups later.
constexpr std::ptrdiff_t earlyExtras = 2;
constexpr std::size_t stopsBeforeExtras = 6;

enum class CellClass : std::uint8_t { Inland, Frontier, ProvenMine };

Grid<CellClass> classifyCells(const Grid<Tile>& tiles) {
    Grid<CellClass> classes(tiles.size(), CellClass::Inland);
    for (const Cell cell : tiles.cells()) {
        if (!isOpen(tiles[cell])) {
            continue;
        }
        const Neighbours around = tiles.around(cell);
        const auto hidden =
            std::ranges::count_if(around, [&](Cell other) { return isClosed(tiles[other]); });
        const CellClass cellClass =
            hidden == static_cast<int>(tiles[cell]) ? CellClass::ProvenMine : CellClass::Frontier;
        for (const Cell other : around) {
            classes[other] = std::max(classes[other], cellClass);
        }
    }
    return classes;
}

std::vector<Cell> cellsOnOffer(const Grid<Tile>& tiles, const Grid<CellClass>& classes,
                               ScanOptions options) {
    std::vector<Cell> cells;
    for (const Cell cell : tiles.cells()) {
        const bool takenForMine =
            tiles[cell] == Tile::Flag ||
            (options.skipProvenMines && classes[cell] == CellClass::ProvenMine);
        if (isClosed(tiles[cell]) && (options.flagging || !takenForMine)) {
            cells.push_back(cell);
        }
    }
    return cells;
}

/// The frontier by distance from the last move. Before there is one, the start or the cursor's
/// cell.
std::vector<Cell> nearestFirst(const Picture& picture, const Grid<CellClass>& classes,
                               std::span<const Cell> offered) {
    std::vector<Cell> cells;
    std::ranges::copy_if(offered, std::back_inserter(cells), [&](Cell cell) {
        return classes[cell] != CellClass::Inland || picture.tiles[cell] == Tile::Start;
    });
    if (cells.empty() && std::ranges::find(offered, picture.cursor) != offered.end()) {
        return {picture.cursor};
    }
    std::ranges::stable_sort(cells, {}, [from = picture.cursor](Cell cell) {
        return (cell.x - from.x) * (cell.x - from.x) + (cell.y - from.y) * (cell.y - from.y);
    });
    return cells;
}

std::vector<Choice> nearbyStops(std::span<const Cell> cells, Verb verb) {
    const auto take = [&](std::size_t most) {
        const auto taken = cells.first(std::min(most, cells.size()));
        cells = cells.subspan(taken.size());
        return cellChoices(taken, verb);
    };
    std::vector<Choice> stops = take(singleStops);
    for (const std::size_t size : nearbyGroupSizes) {
        if (!cells.empty()) {
            stops.push_back(groupOfCells(Choice::Kind::Nearby, take(size)));
        }
    }
    return stops;
}

} // namespace

std::vector<Choice> scanOrder(const Picture& picture, ScanOptions options,
                              std::vector<Choice> extras) {
    const Verb verb = options.flagging ? Verb::Mark : Verb::Use;
    const Grid<CellClass> classes = classifyCells(picture.tiles);
    const std::vector<Cell> offered = cellsOnOffer(picture.tiles, classes, options);
    std::vector<Choice> stops = rowChoices(offered, verb);
    std::size_t before = stops.size();
    if (options.nearbyFirst) {
        // As one stop, the rows keep the loop short, and so a missed press cheap.
        Choice rows = groupOfCells(Choice::Kind::Board, std::move(stops));
        stops = nearbyStops(nearestFirst(picture, classes, offered), verb);
        before = std::min(stops.size(), stopsBeforeExtras);
        stops.push_back(std::move(rows));
    }
    const auto late = std::ranges::next(extras.begin(), earlyExtras, extras.end());
    stops.insert(stops.begin() + static_cast<std::ptrdiff_t>(before), late, extras.end());
    const std::size_t early = options.nearbyFirst ? std::min(before, singleStops) : before;
    stops.insert(stops.begin() + static_cast<std::ptrdiff_t>(early), extras.begin(), late);
    return stops;
}

} // namespace flagday::sweeper
