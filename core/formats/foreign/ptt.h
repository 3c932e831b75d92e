#pragma once

#include "core/formats/embedded_codes.h"

namespace flagday::formats {

/// Each query `?b=SIZE&m=MINES` in a linkText, on any address.
void findPttLinks(const QString& text, std::vector<EmbeddedCode>& codes);
QByteArray writePttLink(const sweeper::Board& board);

} // namespace flagday::formats
