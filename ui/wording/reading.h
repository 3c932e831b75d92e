#pragma once

#include "core/play/picture.h"

#include <QString>

namespace flagday::wording {

// More of a board in words, for finding one's way about it without sight.

/// "Row 2: 1, 2, covered 3 times, flag."
QString rowReading(const Picture& picture, int row);
/// "Top edge."
QString edgeName(Direction direction);
/// Of a step from `from` that brought no event, given the picture after it: the edge that it met or
/// the holes that it crossed. Empty for any other.
QString stepReport(const Picture& picture, Cell from, Direction direction);
/// Why digging at the cursor did nothing. Empty where the picture does not say.
QString refusalReport(const Picture& picture);

} // namespace flagday::wording
