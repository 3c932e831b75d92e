#include "core/edit/tools.h"

#include <cmath>

namespace flagday::edit {
namespace {

/// Each cell touches the next by a side or a corner, and either end gives the same cells.
std::vector<Cell> lineCells(Cell one, Cell other) {
    const auto [from, to] = std::minmax(one, other);
    const int steps = std::max(to.x - from.x, std::abs(to.y - from.y));
    const auto along = [&](int first, int last, int step) {
        return first + static_cast<int>(std::lround(1.0 * (last - first) * step / steps));
    };
    std::vector<Cell> cells{from};
    for (int step = 1; step <= steps; ++step) {
        cells.push_back({along(from.x, to.x, step), along(from.y, to.y, step)});
    }
    return cells;
}

std::vector<Cell> rectangleCells(Area area, bool filled) {
    std::vector<Cell> cells;
    for (const Cell cell : CellsOf(area.size)) {
        if (filled || cell.x == 0 || cell.y == 0 || cell.x == area.size.width - 1 ||
            cell.y == area.size.height - 1) {
            cells.push_back(area.onBoard(cell));
        }
    }
    return cells;
}

std::vector<Cell> regionCells(const Grid<Spot>& spots, Cell seed) {
    std::vector<Cell> cells{seed};
    Grid<std::uint8_t> reached(spots.size());
    reached[seed] = 1;
    for (std::size_t done = 0; done < cells.size(); ++done) {
        for (const Direction direction : allDirections) {
            const Cell next = moved(cells[done], direction);
            if (spots.contains(next) && reached[next] == 0 && spots[next].ink == spots[seed].ink) {
                reached[next] = 1;
                cells.push_back(next);
            }
        }
    }
    return cells;
}

} // namespace

std::optional<Ink> inkOf(Brush brush) {
    switch (brush) {
    case Brush::Blank: return Ink::Blank;
    case Brush::Filled: return Ink::Filled;
    case Brush::Hole: return Ink::Hole;
    case Brush::Clue: return Ink::Clue;
    case Brush::Show:
    case Brush::Hide:
    case Brush::Start: break;
    }
    return std::nullopt;
}

std::vector<Cell> cellsOf(Tool tool, const Draft& draft, Cell anchor, Cell current) {
    switch (tool) {
    case Tool::Pencil:
    case Tool::Line: return lineCells(anchor, current);
    case Tool::Rectangle: return rectangleCells(areaBetween(anchor, current), false);
    case Tool::FilledRectangle:
    case Tool::Select: return rectangleCells(areaBetween(anchor, current), true);
    case Tool::Fill: return regionCells(draft.spots, current);
    case Tool::Move:
    case Tool::Paste: break;
    }
    return {};
}

std::vector<Cell> withImages(std::vector<Cell> cells, Symmetry symmetry, Size size) {
    const auto addImages = [&](auto imageOf) {
        const std::size_t count = cells.size();
        cells.resize(2 * count);
        std::transform(cells.begin(), cells.begin() + count, cells.begin() + count, imageOf);
    };
    const Cell last{size.width - 1, size.height - 1};
    if (symmetry == Symmetry::LeftRight || symmetry == Symmetry::FourWay) {
        addImages([&](Cell cell) { return Cell{last.x - cell.x, cell.y}; });
    }
    if (symmetry == Symmetry::TopBottom || symmetry == Symmetry::FourWay) {
        addImages([&](Cell cell) { return Cell{cell.x, last.y - cell.y}; });
    }
    if (symmetry == Symmetry::HalfTurn || symmetry == Symmetry::QuarterTurn) {
        addImages([&](Cell cell) { return Cell{last.x - cell.x, last.y - cell.y}; });
    }
    if (symmetry == Symmetry::QuarterTurn && size.width == size.height) {
        addImages([&](Cell cell) { return Cell{last.y - cell.y, cell.x}; });
    }
    return cells;
}

std::vector<Symmetry> symmetriesOf(const Draft& draft) {
    const auto inkAt = [&](Cell cell) {
        return draft.spots[cell].ink == Ink::Clue ? Ink::Blank : draft.spots[cell].ink;
    };
    using enum Symmetry;
    std::vector symmetries{LeftRight, TopBottom, HalfTurn, QuarterTurn};
    for (const Cell cell : draft.spots.cells()) {
        std::erase_if(symmetries, [&](Symmetry symmetry) {
            const std::vector<Cell> images = withImages({cell}, symmetry, draft.size());
            return std::ranges::count(images, inkAt(cell), inkAt) < std::ssize(images);
        });
    }
    return symmetries;
}

std::vector<Cell> imagesOf(Cell cell, const std::vector<Symmetry>& symmetries, Size size) {
    std::vector cells{cell};
    for (const Symmetry symmetry : symmetries) {
        cells = withImages(std::move(cells), symmetry, size);
    }
    std::ranges::sort(cells);
    cells.erase(std::ranges::unique(cells).begin(), cells.end());
    return cells;
}

} // namespace flagday::edit
