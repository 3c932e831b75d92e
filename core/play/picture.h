#pragma once

#include "core/base/grid.h"
#include "core/play/terms.h"

#include <optional>

namespace flagday {

enum class Tile : std::uint8_t {
    // Sweeper. Open0 to Open8 equal their numbers.
    Open0,
    Open1,
    Open2,
    Open3,
    Open4,
    Open5,
    Open6,
    Open7,
    Open8,
    Covered,
    Start,   ///< covered, and marked for the first dig
    Pressed, ///< covered, under a mouse button that is down
    Flag,
    Question,
    Mine,
    Exploded,
    WrongFlag,
    Hole, ///< no part of the board
    // Red, White and Blue.
    White,
    Red,
    Blue,
};

inline constexpr int tileCount = static_cast<int>(Tile::Blue) + 1;

constexpr bool isOpen(Tile tile) {
    return tile <= Tile::Open8;
}

constexpr bool isCovered(Tile tile) {
    return tile >= Tile::Covered && tile <= Tile::Question;
}

/// Neither a number nor a hole.
constexpr bool isClosed(Tile tile) {
    return !isOpen(tile) && tile != Tile::Hole;
}

/// How the cursor is drawn: RWB's player, or Sweeper's arrow and the three markers it can hold.
enum class Pointer : std::uint8_t { None, Player, Arrow, Broom, Flag, PlainTile };

/// What a puzzle draws on a tile to help the player think.
enum class TileNote : std::uint8_t {
    None,
    MaybeMine,
    MaybeSafe,
    Slipped,  ///< a mine that was dug, and is flagged for good
    Finished, ///< a number with all its flags, and nothing else covered round it
    Broken,   ///< a number that the flags and pencil marks round it cannot meet
};

enum class Face : std::uint8_t { Normal, Pressed, Dead, Won };

enum class Status : std::uint8_t { Playing, Paused, Hopeless, Won, Lost };

struct Header {
    /// Sweeper: safe tiles left to clean. RWB: moves made.
    int counter = 0;
    std::optional<int> flagsLeft;
    std::optional<int> bumps;
    Face face = Face::Normal;
    Status status = Status::Playing;
    int seconds = 0;
    int slips = 0;

    friend bool operator==(const Header&, const Header&) = default;
};

/// All that the player may know of a game. Views, speech and scan order get this and no more.
struct Picture {
    GameId game = GameId::Rwb;
    Grid<Tile> tiles;
    Cell cursor;
    Pointer pointer = Pointer::None;
    Header header;
    /// Empty outside a puzzle of Sweeper.
    Grid<TileNote> notes;
    /// In such a puzzle, with the cursor on a number: how many more flags that needs.
    std::optional<int> stillNeeded;

    TileNote noteAt(Cell cell) const { return notes.contains(cell) ? notes[cell] : TileNote::None; }

    friend bool operator==(const Picture&, const Picture&) = default;
};

} // namespace flagday
