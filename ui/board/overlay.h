#pragma once

#include "core/base/grid.h"

namespace flagday::ui {

/// What is drawn over the tiles to explain them.
struct Overlay {
    /// Each has its own shape as well as its own colour.
    enum class Tone : std::uint8_t { Evidence, Good, Bad };

    struct Mark {
        Cell cell;
        Tone tone;

        friend bool operator==(Mark, Mark) = default;
    };

    std::vector<Mark> marks;
    /// The chance of a mine, from 0 to 1, or negative for a cell that shows none. May be empty.
    Grid<double> odds;

    friend bool operator==(const Overlay&, const Overlay&) = default;
};

} // namespace flagday::ui
