#pragma once

#include "core/atari/xex.h"
#include "core/play/picture.h"

#include <span>
#include <vector>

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

/// An .xex of these segments. On a machine whose RAM ends before `lastPage` does, it shows a line
/// of text and loads no further.
std::vector<std::uint8_t> guardedXex(std::span<const atari::Segment> segments, int lastPage);

} // namespace flagday::screen
