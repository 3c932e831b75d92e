#pragma once

#include "core/catalog/puzzle.h"
#include "core/formats/read_error.h"

namespace flagday::formats {

// Other programs' replays. Only their boards are read.

/// Minesweeper Arbiter's.
Read<catalog::Board> readAvf(QByteArrayView bytes);

/// Metasweeper's, in versions 3 and 4.
Read<catalog::Board> readEvf(QByteArrayView bytes);

/// Nothing for a text that is not RAWVF.
std::optional<Read<catalog::Board>> readRawvf(QStringView text);

} // namespace flagday::formats
