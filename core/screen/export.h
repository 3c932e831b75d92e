#pragma once

#include "core/play/picture.h"
#include "core/rwb/board.h"
#include "core/sweeper/board.h"

#include <span>
#include <string_view>

namespace flagday::screen {

using Bytes = std::vector<std::uint8_t>;

inline constexpr Size largestRwbExport{32, 32};
inline constexpr Size largestSweeperExport{30, 16};

/// In UTF-8. Only a disk has room for the note.
struct Credits {
    std::string_view title;
    std::string_view author;
    std::string_view note;
};

/// A board in the terms of the PUZZLE segment of 6502/view.inc.
struct AtariBoard {
    GameId game;
    Grid<std::uint8_t> cells;
    /// The same in two bits a cell, as cellKinds in 6502/packs.inc has them.
    Grid<std::uint8_t> kinds;
    Cell start;
    bool option = false;

    /// From puzzleWidth to puzzleOption.
    Bytes header() const;
    /// Whether a running program, alone or on a disk, has set this board up.
    bool isLoadedIn(std::span<const std::uint8_t> memory) const;
};

/// The board must be no larger than its game's limit above.
AtariBoard atariBoardOf(const rwb::Board& board);
AtariBoard atariBoardOf(const sweeper::Board& board);

/// An .xex file that plays the board.
Bytes exportGame(const AtariBoard& board, Credits credits);

} // namespace flagday::screen
