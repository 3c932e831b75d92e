#pragma once

#include "core/base/grid.h"

namespace flagday::sweeper {

inline constexpr std::int8_t hiddenClue = -1;
inline constexpr std::int8_t holeClue = -2;

/// What a solver may know: the numbers in sight and the total of mines. Flags are left out,
/// because players get them wrong.
struct Position {
    /// 0 to 8, hiddenClue or holeClue.
    Grid<std::int8_t> clues;
    int mines = 0;

    friend bool operator==(const Position&, const Position&) = default;
};

} // namespace flagday::sweeper
