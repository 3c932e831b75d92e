#pragma once

#include "core/play/picture.h"

#include <span>

namespace flagday::screen {

/// A game's assembled 6502 program. With no board in it, it is the preview's.
struct Program {
    std::span<const std::uint8_t> xex;
    /// The longest side that it can be told of, and stay inside its memory.
    int longestSide;
    /// It knows only the tiles from the first to the last, and gets the veil for any other.
    Tile firstTile;
    Tile lastTile;
    Tile coverTile;
    /// Its DLI changes colours and glyphs on every scan line.
    bool alternatesLines;
};

Program programOf(GameId game);

} // namespace flagday::screen
