#pragma once

#include "core/play/move.h"
#include "core/play/picture.h"

#include <QString>

/// A board in words, for those who do not see it. A Picture holds nothing hidden, so nor do these.
namespace flagday::wording {

/// "row 3, column 5, two mines near"
QString cellName(const Picture& picture, Cell cell);
/// "two mines near"
QString cellContent(const Picture& picture, Cell cell);
QString rowName(int row);
QString columnName(int column);

/// What a sighted player takes in at a glance: the four sides of a square, or how many tiles
/// around a number are covered and flagged.
QString surroundings(const Picture& picture, Cell cell);

/// All eight cells round one, or a square's four.
QString neighbours(const Picture& picture, Cell cell);
/// The numbers that a covered tile touches, each with how many covered tiles it has.
QString numbersRound(const Picture& picture, Cell cell);
/// "row 3, column 5"
QString placeName(Cell cell);
/// The header, and where the cursor is.
QString statusReport(const Picture& picture);

QString slipNews();

/// What came of an action, given the picture after it. Empty when the cell's name says it all.
QString eventReport(const Picture& picture, Event event);

} // namespace flagday::wording
