#pragma once

#include "core/base/result.h"
#include "core/catalog/puzzle.h"

namespace flagday::catalog {

/// The board is larger than its game's Atari program can hold.
struct ExportError {
    Size size;
    Size largest;

    friend bool operator==(ExportError, ExportError) = default;
};

std::optional<ExportError> checkAtariLimit(const Board& board);

/// An .xex file that plays the puzzle on any 8-bit Atari of 40K or more, PAL or NTSC.
Result<std::vector<std::uint8_t>, ExportError> atariProgram(const Puzzle& puzzle);

} // namespace flagday::catalog
