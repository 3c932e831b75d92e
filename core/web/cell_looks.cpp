#include "core/web/cell_looks.h"

namespace flagday::web {

Grid<CellLook> looksOf(const Picture& picture) {
    const Grid<Tile>& tiles = picture.tiles;
    Grid<CellLook> looks(tiles.size());
    for (const Cell cell : tiles.cells()) {
        const auto isOff = [&](Direction direction) {
            return !tiles.contains(moved(cell, direction)) ||
                   tiles[moved(cell, direction)] == Tile::Hole;
        };
        looks[cell] = {.tile = tiles[cell],
                       .note = picture.noteAt(cell),
                       .hasPlayer = picture.pointer == Pointer::Player && cell == picture.cursor,
                       .isOnRim =
                           tiles[cell] != Tile::Hole && std::ranges::any_of(allDirections, isOff)};
    }
    if (picture.stillNeeded) {
        for (const Cell cell : tiles.around(picture.cursor)) {
            looks[cell].isNear = isCovered(tiles[cell]);
        }
    }
    return looks;
}

std::string lookOf(Tile tile) {
    return "tile" + std::to_string(static_cast<int>(tile));
}

std::string lookOf(TileNote note) {
    switch (note) {
    case TileNote::None: break;
    case TileNote::MaybeMine: return "maybe-mine";
    case TileNote::MaybeSafe: return "maybe-safe";
    case TileNote::Slipped: return "slipped";
    case TileNote::Finished: return "finished";
    case TileNote::Broken: return "broken";
    }
    return {};
}

std::string classesOf(CellLook look) {
    return lookOf(look.tile) + (look.note == TileNote::None ? "" : " noted " + lookOf(look.note)) +
           (look.hasPlayer ? " player" : "") + (look.isOnRim ? " rim" : "") +
           (look.isNear ? " near" : "");
}

} // namespace flagday::web
