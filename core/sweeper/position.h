#pragma once

#include "core/base/grid.h"

namespace flagday::sweeper {

inline constexpr std::int8_t hiddenClue = -1;

/// What a solver may know: the numbers in sight and the total of mines. Flags are left out,
/// because players get them wrong.
struct Position {
    /// 0 to 8, or hiddenClue.
    Grid<std::int8_t> clues;
    int mines = 0;

    friend bool operator==(const Position&, const Position&) = default;
};

} // namespace flagday::sweeper
