#pragma once

#include "core/base/grid.h"

namespace flagday::sweeper {

inline constexpr std::int8_t hiddenClue = -1;
inline constexpr std::int8_t holeClue = -2;
/// A mine that a slip has given away.
inline constexpr std::int8_t mineClue = -3;

/// What a solver may know: the numbers in sight and the total of mines. Flags are left out,
/// because players get them wrong.
struct Position {
    /// 0 to 8, or one of the values above.
    Grid<std::int8_t> clues;
    int mines = 0;

    friend bool operator==(const Position&, const Position&) = default;
};

/// A position as a player has it, and what they want to have explained.
struct Question {
    Position position;
    std::vector<Cell> flags;
    /// Certain cells, of which any one will do. With none that is still hidden, it asks for a cell
    /// to dig.
    std::vector<Cell> asked;
};

} // namespace flagday::sweeper
