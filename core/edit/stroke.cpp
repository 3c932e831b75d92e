#include "core/edit/stroke.h"

#include "core/edit/transforms.h"

namespace flagday::edit {
namespace {

Cell nearestOn(const Draft& draft, Cell cell) {
    return fitted({cell, {1, 1}}, draft.size()).corner;
}

} // namespace

Stroke::Stroke(Canvas before, Pen pen, Cell anchor, Grid<Spot> clipboard)
    : before_(std::move(before)), result_(before_), pen_(pen), clipboard_(std::move(clipboard)),
      anchor_(nearestOn(before_.draft, anchor)), last_(anchor_) {
    moveTo(anchor_);
}

void Stroke::moveTo(Cell cell) {
    const Cell current = nearestOn(before_.draft, cell);
    switch (pen_.tool) {
    case Tool::Select: result_.selection = areaBetween(anchor_, current); break;
    case Tool::Move: drag(current.x - anchor_.x, current.y - anchor_.y); break;
    case Tool::Paste: stamp(current); break;
    default: draw(current);
    }
    last_ = current;
}

void Stroke::draw(Cell current) {
    if (pen_.brush == Brush::Start) {
        const bool takenAway = before_.draft.start == anchor_ && current == anchor_;
        result_.draft.start = takenAway ? std::nullopt : std::optional(current);
    } else if (pen_.tool == Tool::Pencil) {
        // The pencil keeps its trail, and joins up the cells that a fast pointer jumps between.
        paint(cellsOf(pen_.tool, before_.draft, last_, current));
    } else {
        result_.draft = before_.draft;
        paint(cellsOf(pen_.tool, before_.draft, anchor_, current));
    }
}

void Stroke::paint(std::vector<Cell> cells) {
    for (const Cell cell : withImages(std::move(cells), pen_.symmetry, before_.draft.size())) {
        Spot& spot = result_.draft.spots[cell];
        if (const auto ink = inkOf(pen_.brush)) {
            spot.ink = *ink;
        } else {
            spot.shown = pen_.brush == Brush::Show;
        }
    }
}

void Stroke::drag(int right, int down) {
    const Draft& draft = before_.draft;
    if (!before_.selection) {
        result_.draft = shifted(draft, right, down);
        return;
    }
    const Area from = *before_.selection;
    const Area to = fitted({from.onBoard({right, down}), from.size}, draft.size());
    result_ = {overlaid(cleared(draft, from), cropped(draft, from), to.corner), to};
}

void Stroke::stamp(Cell corner) {
    if (clipboard_.size().area() > 0) {
        const Area area = fitted({corner, clipboard_.size()}, before_.draft.size());
        result_ = {overlaid(before_.draft, {clipboard_}, area.corner), area};
    }
}

} // namespace flagday::edit
