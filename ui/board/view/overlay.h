#pragma once

#include "core/base/grid.h"
#include "core/catalog/hint_solver.h"
#include "core/play/route.h"

#include <cmath>

namespace flagday::ui {

/// What is drawn over the tiles to explain them.
struct Overlay {
    /// Each has its own shape as well as its own colour.
    enum class Tone : std::uint8_t { Evidence, Good, Bad, MaybeSafe, MaybeMine };

    struct Mark {
        Cell cell;
        Tone tone;

        friend bool operator==(Mark, Mark) = default;
    };

    std::vector<Mark> marks;
    /// The chance of a mine, from 0 to 1, or negative for a cell that shows none. May be empty.
    Grid<double> odds;
    Route path;
    std::vector<catalog::Tip::Group> groups;
    /// Numbers whose eight neighbours are framed.
    std::vector<Cell> surrounded;
    /// Each square shows whether it is light or dark on a chessboard.
    bool chequered = false;

    friend bool operator==(const Overlay&, const Overlay&) = default;
};

/// 0 and 100 are kept for certainty, however close a chance comes to them.
inline int percentOf(double chance) {
    if (chance == 0 || chance == 1) {
        return static_cast<int>(chance) * 100;
    }
    return std::clamp(static_cast<int>(std::lround(chance * 100)), 1, 99);
}

} // namespace flagday::ui
