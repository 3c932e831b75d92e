#include "core/catalog/words/cell_words.h"

namespace flagday::catalog {
namespace {

Phrase pairOf(Phrase first, Phrase second) {
    return phrase("Cells", "%1, %2").with(std::move(first)).with(std::move(second));
}

std::optional<Phrase> noteName(TileNote note) {
    switch (note) {
    case TileNote::None: break;
    case TileNote::MaybeMine: return phrase("Cells", "maybe a mine");
    case TileNote::MaybeSafe: return phrase("Cells", "maybe safe");
    case TileNote::Slipped: return phrase("Cells", "on a mine that was dug");
    case TileNote::Finished: return phrase("Cells", "finished");
    case TileNote::Broken: return phrase("Cells", "cannot be met");
    }
    return std::nullopt;
}

/// The numbers round the cursor that its mark has broken.
Sentences brokenNumbers(const Picture& picture) {
    std::vector<Cell> broken;
    std::ranges::copy_if(picture.tiles.around(picture.cursor), std::back_inserter(broken),
                         [&](Cell cell) { return picture.noteAt(cell) == TileNote::Broken; });
    return broken.empty()
               ? Sentences()
               : Sentences{
                     phrase("Cells", "That breaks the number at %1.").with(placeNames(broken))};
}

Sentences heldMarkerName(Pointer pointer) {
    switch (pointer) {
    case Pointer::Broom: return {phrase("Cells", "Holding the broom.")};
    case Pointer::Flag: return {phrase("Cells", "Holding a flag.")};
    case Pointer::PlainTile: return {phrase("Cells", "Holding a plain tile.")};
    default: return {};
    }
}

Phrase sidesOfSquare(const Picture& picture, Cell cell) {
    Phrase sides = phrase("Cells", "Up %1, down %2, left %3, right %4.");
    for (const Direction direction : allDirections) {
        const Cell next = moved(cell, direction);
        sides = sides.with(picture.tiles.contains(next) ? cellContent(picture, next)
                                                        : phrase("Cells", "edge"));
    }
    return sides;
}

Sentences tilesRoundNumber(const Picture& picture, Cell cell) {
    if (!isOpen(picture.tiles[cell]) || picture.tiles[cell] == Tile::Open0) {
        return {};
    }
    int covered = 0;
    int flagged = 0;
    for (const Cell next : picture.tiles.around(cell)) {
        if (const Tile tile = picture.tiles[next]; isClosed(tile)) {
            ++(tile == Tile::Flag ? flagged : covered);
        }
    }
    Sentences sentences{
        phrase("Cells", "Around it: %1 covered, %2 flagged.").with(covered).with(flagged)};
    if (const int needed = cell == picture.cursor ? picture.stillNeeded.value_or(0) : 0;
        needed > 0) {
        sentences.push_back(countedPhrase("Cells", "It needs %n more mine(s).").counting(needed));
    }
    return sentences;
}

Sentences leading(Phrase first, Sentences rest) {
    rest.insert(rest.begin(), std::move(first));
    return rest;
}

} // namespace

/// Numbers are spelled out, so that they are not taken for a row or a column.
Phrase tileName(Tile tile) {
    switch (tile) {
    case Tile::Open0: return phrase("Cells", "no mines near");
    case Tile::Open1: return phrase("Cells", "one mine near");
    case Tile::Open2: return phrase("Cells", "two mines near");
    case Tile::Open3: return phrase("Cells", "three mines near");
    case Tile::Open4: return phrase("Cells", "four mines near");
    case Tile::Open5: return phrase("Cells", "five mines near");
    case Tile::Open6: return phrase("Cells", "six mines near");
    case Tile::Open7: return phrase("Cells", "seven mines near");
    case Tile::Open8: return phrase("Cells", "eight mines near");
    case Tile::Covered:
    case Tile::Pressed: break;
    case Tile::Start: return phrase("Cells", "safe start");
    case Tile::Flag: return phrase("Cells", "flag");
    case Tile::Question: return phrase("Cells", "question mark");
    case Tile::Mine: return phrase("Cells", "mine");
    case Tile::Exploded: return phrase("Cells", "exploded mine");
    case Tile::WrongFlag: return phrase("Cells", "wrong flag");
    case Tile::Hole: return phrase("Cells", "hole");
    case Tile::White: return phrase("Cells", "white");
    case Tile::Red: return phrase("Cells", "red");
    case Tile::Blue: return phrase("Cells", "blue");
    }
    return phrase("Cells", "covered");
}

Phrase rowName(int row) {
    return phrase("Cells", "row %1").with(row + 1);
}

Phrase columnName(int column) {
    return phrase("Cells", "column %1").with(column + 1);
}

Phrase placeName(Cell cell) {
    return pairOf(rowName(cell.y), columnName(cell.x));
}

Phrase placeNames(std::span<const Cell> cells) {
    constexpr int mostNamed = 8;
    const auto count = static_cast<int>(cells.size());
    Phrase list = placeName(cells.front());
    for (int next = 1; next < std::min(count, mostNamed + 1); ++next) {
        list = phrase("Cells", "%1; %2")
                   .with(list)
                   .with(next < mostNamed ? placeName(cells[next])
                                          : phrase("Cells", "and %1 more").with(count - mostNamed));
    }
    return list;
}

Phrase cellContent(const Picture& picture, Cell cell) {
    if (picture.pointer == Pointer::Player && cell == picture.cursor) {
        return phrase("Cells", "you are here");
    }
    const auto note = noteName(picture.noteAt(cell));
    return note ? pairOf(tileName(picture.tiles[cell]), *note) : tileName(picture.tiles[cell]);
}

Phrase cellName(const Picture& picture, Cell cell) {
    return pairOf(placeName(cell), cellContent(picture, cell));
}

Sentences surroundings(const Picture& picture, Cell cell) {
    switch (picture.game) {
    case GameId::Rwb: return {sidesOfSquare(picture, cell)};
    case GameId::Sweeper: return tilesRoundNumber(picture, cell);
    }
    return {};
}

Sentences eventReport(const Picture& picture, Event event) {
    const Phrase here = cellContent(picture, picture.cursor);
    const int left = picture.header.counter;
    switch (event) {
    case Event::MarkerStepped: return heldMarkerName(picture.pointer);
    case Event::Bumped:
        return leading(phrase("Cells", "Blocked by blue."), surroundings(picture, picture.cursor));
    case Event::Flipped:
        return leading(phrase("Cells", "Flipped."), surroundings(picture, picture.cursor));
    case Event::Dug:
        return {phrase("Cells", "Dug: %1. Safe tiles left: %2.").with(here).with(left)};
    case Event::Flooded:
        return {phrase("Cells", "An area opened. Safe tiles left: %1.").with(left)};
    case Event::Marked:
        return leading(phrase("Cells", "Marked: %1.").with(here), brokenNumbers(picture));
    case Event::Unmarked: return {phrase("Cells", "Mark removed.")};
    case Event::Undone: return {phrase("Cells", "Move undone.")};
    case Event::Redone: return {phrase("Cells", "Move redone.")};
    // The end of a game is told by its banner.
    default: return {};
    }
}

} // namespace flagday::catalog
