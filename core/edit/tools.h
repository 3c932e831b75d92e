#pragma once

#include "core/edit/draft.h"

#include <vector>

namespace flagday::edit {

enum class Tool : std::uint8_t {
    Pencil,
    Line,
    Rectangle,
    FilledRectangle,
    /// The cells of one ink that join by their sides.
    Fill,
    Select,
    /// Drags the selection. Without one it shifts the whole board, which wraps round.
    Move,
    /// Stamps what was copied, with its top left corner at the cell.
    Paste,
};

/// What the drawing tools do to their cells. Start ignores their shape: it goes to the cell where
/// the stroke ends, and a stroke that begins and ends on it takes it away.
enum class Brush : std::uint8_t { Blank, Filled, Show, Hide, Start, Hole, Clue };

/// Nothing for a brush that leaves the ink alone.
std::optional<Ink> inkOf(Brush brush);

/// A board that is not square has no quarter turn, and gets the half turn instead.
enum class Symmetry : std::uint8_t { None, LeftRight, TopBottom, FourWay, HalfTurn, QuarterTurn };

/// The cells that a tool covers from its anchor to the current cell, both on the board. A drag and
/// two picks with a switch differ only in how they name the two. Move and Paste cover none.
std::vector<Cell> cellsOf(Tool tool, const Draft& draft, Cell anchor, Cell current);

/// The cells followed by their images. A cell may come more than once.
std::vector<Cell> withImages(std::vector<Cell> cells, Symmetry symmetry, Size size);

/// Those that the picture has. A clue counts as blank, and the start not at all.
std::vector<Symmetry> symmetriesOf(const Draft& draft);
/// A cell and its images under all of these, each once.
std::vector<Cell> imagesOf(Cell cell, const std::vector<Symmetry>& symmetries, Size size);

} // namespace flagday::edit
