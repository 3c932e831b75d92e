#include "ui/editor/stylus.h"

namespace flagday::ui {
namespace {

bool takesTwoPicks(edit::Pen pen) {
    using enum edit::Tool;
    if (pen.tool == Select || pen.tool == Move) {
        return true;
    }
    return pen.tool != Pencil && pen.tool != Fill && pen.brush != edit::Brush::Start;
}

} // namespace

void Stylus::setPen(edit::Pen pen) {
    pen_ = pen;
    design_.change(&edit::Editor::cancelStroke);
}

void Stylus::takeBrush(edit::Brush brush) {
    setPen(
        {pen_.tool >= edit::Tool::Select ? edit::Tool::Pencil : pen_.tool, brush, pen_.symmetry});
}

bool Stylus::step(Direction direction) {
    const Cell next = moved(cursor(), direction);
    if (grip_ == Grip::Held) {
        drag(pen_);
    }
    if (!design_.draft().size().contains(next)) {
        return drawing();
    }
    pointAt(next);
    return true;
}

void Stylus::pointAt(Cell cell) {
    if (std::exchange(cursor_, nearest(cell)) == nearest(cell)) {
        return;
    }
    clearsDot_ = false;
    if (drawing()) {
        design_.change([this](edit::Editor& editor) { editor.continueStroke(cursor_); });
    } else {
        emit changed();
    }
}

void Stylus::act(const Act& act) {
    pointAt(act.cell.value_or(cursor()));
    switch (act.verb) {
    case Verb::Aim: drag(pen_); break;
    case Verb::AimAround: drag(oppositePen()); break;
    case Verb::Hold: grip_ = Grip::Held; break;
    case Verb::Release:
    case Verb::Use: pick(pen_); break;
    case Verb::Mark: pick(oppositePen()); break;
    case Verb::Relax: grip_ = dragging() ? Grip::Dragging : Grip::Loose; break;
    case Verb::Chord: break;
    }
}

void Stylus::beginPaste() {
    begin({.tool = edit::Tool::Paste});
}

void Stylus::letGo() {
    if (std::exchange(grip_, Grip::Loose) == Grip::Dragging) {
        finish();
    }
}

Cell Stylus::nearest(Cell cell) const {
    return edit::fitted({cell, {1, 1}}, design_.draft().size()).corner;
}

edit::Pen Stylus::oppositePen() const {
    using enum edit::Brush;
    edit::Pen pen = pen_;
    switch (pen_.brush) {
    case Blank: pen.brush = Filled; break;
    case Filled:
    case Start:
    case Hole:
    case Clue: pen.brush = Blank; break;
    case Show: pen.brush = Hide; break;
    case Hide: pen.brush = Show; break;
    }
    return pen;
}

void Stylus::drag(edit::Pen pen) {
    grip_ = Grip::Dragging;
    if (!drawing()) {
        begin(pen);
    }
}

void Stylus::pick(edit::Pen pen) {
    // A drag that was cancelled still ends in a release, which is no pick.
    const bool dragged = std::exchange(grip_, Grip::Loose) == Grip::Dragging;
    if (dragged || drawing()) {
        finish();
        return;
    }
    begin(pen);
    if (!takesTwoPicks(pen)) {
        finish();
    }
}

void Stylus::begin(edit::Pen pen) {
    const edit::Ink under = design_.draft().spots[cursor()].ink;
    clearsDot_ = pen.tool == edit::Tool::Pencil && under != edit::Ink::Blank &&
                 edit::inkOf(pen.brush) == under;
    design_.change([&](edit::Editor& editor) { editor.beginStroke(pen, cursor()); });
}

void Stylus::finish() {
    if (drawing() && clearsDot_) {
        begin({edit::Tool::Pencil, edit::Brush::Blank, pen_.symmetry});
    }
    lastEnds_ = {cursor(), lastEnds_[0]};
    design_.change(&edit::Editor::endStroke);
}

} // namespace flagday::ui
