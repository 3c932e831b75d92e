#pragma once

#include "core/formats/lines.h"

#include <span>

namespace flagday::formats {

/// Judges a line that is no row by the grid under it: true for a title or other words, and false
/// for a faulty row. Refuses what could be either.
Read<bool> isHeading(const Line& line, std::span<const Line> grid);

/// Whether a line is only emoji, above a grid that has its own way to write them.
bool isOrnament(const Line& line, std::span<const Line> grid);

/// The first row of the grid, if the line ends in it, as "Try this: RRBB" does. Refuses a line
/// that only may.
Read<std::optional<Line>> rowAfterWords(const Line& line, std::span<const Line> grid);

} // namespace flagday::formats
