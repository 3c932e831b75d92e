#pragma once

#include "core/catalog/puzzle.h"
#include "core/formats/read_error.h"

namespace flagday::formats {

/// The query `?b=SIZE&m=MINES` on any address. Nothing for a text that has none.
std::optional<Read<catalog::Board>> readPttLink(QStringView text);
QByteArray writePttLink(const sweeper::Board& board);

} // namespace flagday::formats
