#include "ui/editor/canvas/drawing_input.h"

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

void DrawingInput::setPen(edit::Pen pen) {
    pen_ = pen;
    design_.change(&edit::Editor::cancelStroke);
}

void DrawingInput::takeBrush(edit::Brush brush) {
    setPen(
        {pen_.tool >= edit::Tool::Select ? edit::Tool::Pencil : pen_.tool, brush, pen_.symmetry});
}

bool DrawingInput::step(Direction direction) {
    const Cell next = moved(cursor(), direction);
    if (button_ == ButtonState::Held) {
        drag(pen_);
    }
    if (!design_.draft().size().contains(next)) {
        return drawing();
    }
    pointAt(next);
    return true;
}

void DrawingInput::pointAt(Cell cell) {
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

void DrawingInput::act(const Act& act) {
    pointAt(act.cell.value_or(cursor()));
    switch (act.verb) {
    case Verb::Aim: drag(pen_); break;
    case Verb::AimAround: drag(oppositePen()); break;
    case Verb::Hold: button_ = ButtonState::Held; break;
    case Verb::Release:
    case Verb::Use: pick(pen_); break;
    case Verb::Mark: pick(oppositePen()); break;
    case Verb::Relax: button_ = dragging() ? ButtonState::Dragging : ButtonState::Loose; break;
    case Verb::Chord: break;
    }
}

void DrawingInput::beginPaste() {
    begin({.tool = edit::Tool::Paste});
}

void DrawingInput::letGo() {
    if (std::exchange(button_, ButtonState::Loose) == ButtonState::Dragging) {
        finish();
    }
}

Cell DrawingInput::nearest(Cell cell) const {
    return edit::fitted({cell, {1, 1}}, design_.draft().size()).corner;
}

edit::Pen DrawingInput::oppositePen() const {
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

void DrawingInput::drag(edit::Pen pen) {
    button_ = ButtonState::Dragging;
    if (!drawing()) {
        begin(pen);
    }
}

void DrawingInput::pick(edit::Pen pen) {
    // A drag that was cancelled still ends in a release, which is no pick.
    const bool dragged = std::exchange(button_, ButtonState::Loose) == ButtonState::Dragging;
    if (dragged || drawing()) {
        finish();
        return;
    }
    begin(pen);
    if (!takesTwoPicks(pen)) {
        finish();
    }
}

void DrawingInput::begin(edit::Pen pen) {
    const edit::Ink under = design_.draft().spots[cursor()].ink;
    clearsDot_ = pen.tool == edit::Tool::Pencil && under != edit::Ink::Blank &&
                 edit::inkOf(pen.brush) == under;
    design_.change([&](edit::Editor& editor) { editor.beginStroke(pen, cursor()); });
}

void DrawingInput::finish() {
    if (drawing() && clearsDot_) {
        begin({edit::Tool::Pencil, edit::Brush::Blank, pen_.symmetry});
    }
    lastEnds_ = {cursor(), lastEnds_[0]};
    design_.change(&edit::Editor::endStroke);
}

} // namespace flagday::ui
