#pragma once

#include "core/edit/tools.h"
#include "core/edit/undo_stack.h"

namespace flagday::edit {

/// What a stroke is made with.
struct Pen {
    Tool tool = Tool::Pencil;
    Brush brush = Brush::Filled;
    Symmetry symmetry = Symmetry::None;
};

/// One use of a tool, from its anchor to wherever it has got to. A cell off the board counts as the
/// nearest one on it, so that a drag may stray over the edge.
class Stroke {
public:
    Stroke(Canvas before, Pen pen, Cell anchor, Grid<Spot> clipboard);

    void moveTo(Cell cell);

    Cell anchor() const { return anchor_; }
    /// The canvas if the stroke ended here.
    const Canvas& result() const { return result_; }

private:
    void draw(Cell current);
    void paint(std::vector<Cell> cells);
    void drag(int right, int down);
    void stamp(Cell corner);

    Canvas before_;
    Canvas result_;
    Pen pen_;
    Grid<Spot> clipboard_;
    Cell anchor_;
    Cell last_;
};

} // namespace flagday::edit
