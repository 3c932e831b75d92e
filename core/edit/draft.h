#pragma once

#include "core/base/grid.h"

#include <optional>
#include <string>

namespace flagday::edit {

/// Each game says what its inks stand for: blue and red, or safe ground and a mine. A clue is
/// blank and begins open. A game without holes and clues takes both for blank.
enum class Ink : std::uint8_t { Blank, Filled, Hole, Clue };

struct Spot {
    Ink ink = Ink::Blank;
    /// The player sees it from the beginning.
    bool shown = false;

    friend bool operator==(Spot, Spot) = default;
};

/// A board being drawn, which need not be playable. A game ignores the parts it has no use for.
struct Draft {
    Grid<Spot> spots;
    /// On the board, if there is one. The spot beneath it keeps its ink.
    std::optional<Cell> start;
    /// The flip rule.
    bool onlyShownFlip = false;
    /// UTF-8.
    std::string title;
    std::string author;
    std::string note;

    Size size() const { return spots.size(); }

    friend bool operator==(const Draft&, const Draft&) = default;
};

/// The drawing with the title, the author and the note of another draft.
inline Draft withLabelsOf(Draft drawing, const Draft& labelled) {
    drawing.title = labelled.title;
    drawing.author = labelled.author;
    drawing.note = labelled.note;
    return drawing;
}

/// A rectangle of cells.
struct Area {
    Cell corner;
    Size size;

    /// The cell of the board that lies at `inside` from the corner, and the reverse.
    Cell onBoard(Cell inside) const { return {corner.x + inside.x, corner.y + inside.y}; }
    Cell inside(Cell onBoard) const { return {onBoard.x - corner.x, onBoard.y - corner.y}; }
    bool contains(Cell cell) const { return size.contains(inside(cell)); }

    friend bool operator==(Area, Area) = default;
};

/// The area that has these two cells at opposite corners.
inline Area areaBetween(Cell one, Cell other) {
    const auto [left, right] = std::minmax(one.x, other.x);
    const auto [top, bottom] = std::minmax(one.y, other.y);
    return {{left, top}, {right - left + 1, bottom - top + 1}};
}

/// Slides an area onto the board, and cuts off whatever is too large for it.
inline Area fitted(Area area, Size board) {
    const Size size{std::min(area.size.width, board.width),
                    std::min(area.size.height, board.height)};
    return {{std::clamp(area.corner.x, 0, board.width - size.width),
             std::clamp(area.corner.y, 0, board.height - size.height)},
            size};
}

} // namespace flagday::edit
