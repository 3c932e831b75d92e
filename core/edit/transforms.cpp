#include "core/edit/transforms.h"

#include <cmath>

namespace flagday::edit {
namespace {

/// Copies each spot of `source`, and its start, to the cell of `target` that `placeOf` gives.
template <class Place> Draft placedOn(Draft target, const Draft& source, Place placeOf) {
    for (const Cell cell : source.spots.cells()) {
        if (const Cell place = placeOf(cell); target.spots.contains(place)) {
            target.spots[place] = source.spots[cell];
        }
    }
    if (source.start && target.spots.contains(placeOf(*source.start))) {
        target.start = placeOf(*source.start);
    }
    return target;
}

template <class Place> Draft rearranged(const Draft& draft, Size size, Place placeOf) {
    return placedOn(
        {Grid<Spot>(size), {}, draft.onlyShownFlip, draft.title, draft.author, draft.note}, draft,
        placeOf);
}

Draft transposed(const Draft& draft) {
    return rearranged(draft, {draft.spots.height(), draft.spots.width()}, [](Cell cell) {
        return Cell{cell.y, cell.x};
    });
}

int wrapped(int coordinate, int length) {
    return (coordinate % length + length) % length;
}

} // namespace

Draft flippedLeftRight(const Draft& draft) {
    return rearranged(draft, draft.size(), [&](Cell cell) {
        return Cell{draft.spots.width() - 1 - cell.x, cell.y};
    });
}

Draft flippedTopBottom(const Draft& draft) {
    return rearranged(draft, draft.size(), [&](Cell cell) {
        return Cell{cell.x, draft.spots.height() - 1 - cell.y};
    });
}

Draft rotatedRight(const Draft& draft) {
    return flippedLeftRight(transposed(draft));
}

Draft rotatedLeft(const Draft& draft) {
    return flippedTopBottom(transposed(draft));
}

Draft shifted(const Draft& draft, int right, int down) {
    const Size size = draft.size();
    return rearranged(draft, size, [&](Cell cell) {
        return Cell{wrapped(cell.x + right, size.width), wrapped(cell.y + down, size.height)};
    });
}

Draft resized(const Draft& draft, Size size, Anchor anchor) {
    const Cell corner{(draft.size().width - size.width) * static_cast<int>(anchor.across) / 2,
                      (draft.size().height - size.height) * static_cast<int>(anchor.down) / 2};
    return cropped(draft, {corner, size});
}

Draft inverted(Draft draft) {
    for (Spot& spot : draft.spots) {
        if (spot.ink != Ink::Hole) {
            spot.ink = spot.ink == Ink::Filled ? Ink::Blank : Ink::Filled;
        }
    }
    return draft;
}

Draft randomlyFilled(Draft draft, int percent, Symmetry symmetry, Random& random) {
    const Size size = draft.size();
    std::vector<Cell> order;
    for (const Cell cell : CellsOf(size)) {
        if (Ink& ink = draft.spots[cell].ink; ink == Ink::Blank || ink == Ink::Filled) {
            ink = Ink::Blank;
            order.push_back(cell);
        }
    }
    const auto cells = size.area() - std::ranges::count(draft.spots, Ink::Hole, &Spot::ink);
    if (draft.start) {
        for (const Cell spared : withImages({*draft.start}, symmetry, size)) {
            std::erase(order, spared);
        }
    }
    random.shuffle(order);
    auto left = std::lround(static_cast<double>(cells) * percent / 100);
    for (auto next = order.begin(); next != order.end() && left > 0; ++next) {
        for (const Cell cell : withImages({*next}, symmetry, size)) {
            if (Ink& ink = draft.spots[cell].ink; ink == Ink::Blank) {
                ink = Ink::Filled;
                --left;
            }
        }
    }
    return draft;
}

Draft cropped(const Draft& draft, Area area) {
    return rearranged(draft, area.size, [&](Cell cell) { return area.inside(cell); });
}

Draft cleared(Draft draft, Area area) {
    if (draft.start && area.contains(*draft.start)) {
        draft.start.reset();
    }
    return overlaid(std::move(draft), {Grid<Spot>(area.size)}, area.corner);
}

Draft overlaid(Draft draft, const Draft& piece, Cell corner) {
    const Area area{corner, piece.size()};
    return placedOn(std::move(draft), piece, [&](Cell cell) { return area.onBoard(cell); });
}

} // namespace flagday::edit
