#pragma once

#include "core/play/picture.h"

#include <string>

namespace flagday::web {

/// All that the page draws in one cell.
struct CellLook {
    Tile tile = Tile::Hole;
    TileNote note = TileNote::None;
    bool hasPlayer = false;
    /// It is at the edge of the board, or of a hole.
    bool isOnRim = false;
    /// It is beside the number that is pointed at.
    bool isNear = false;

    friend bool operator==(CellLook, CellLook) = default;
};

Grid<CellLook> looksOf(const Picture& picture);

// These are classes in the page's CSS.
std::string lookOf(Tile tile);
std::string lookOf(TileNote note);
std::string classesOf(CellLook look);

} // namespace flagday::web
