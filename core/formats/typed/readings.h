#pragma once

#include "core/formats/typed/surroundings.h"

namespace flagday::formats {

/// The one sound reading of some lines. If there are several, or the best has a fault, the refusal
/// holds their boards.
Read<PlacedReading> soleReadingOf(std::span<const Line> lines, const GridFacts& facts);

} // namespace flagday::formats
