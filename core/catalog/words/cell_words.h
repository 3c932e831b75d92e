#pragma once

#include "core/base/phrase.h"
#include "core/play/move.h"
#include "core/play/picture.h"

#include <span>

/// A board in words, for those who do not see it. A Picture holds nothing hidden, so nor do these.
namespace flagday::catalog {

Phrase tileName(Tile tile);
Phrase rowName(int row);
Phrase columnName(int column);
/// "row 3, column 5"
Phrase placeName(Cell cell);
/// The first few of at least one cell, and how many more there are.
Phrase placeNames(std::span<const Cell> cells);
/// "two mines near"
Phrase cellContent(const Picture& picture, Cell cell);
/// "row 3, column 5, two mines near"
Phrase cellName(const Picture& picture, Cell cell);

/// What a sighted player takes in at a glance: the four sides of a square, or how many tiles around
/// a number are covered and flagged. It may be empty.
Sentences surroundings(const Picture& picture, Cell cell);

/// What came of an action, given the picture after it. Empty when the cell's name says it all.
Sentences eventReport(const Picture& picture, Event event);

} // namespace flagday::catalog
