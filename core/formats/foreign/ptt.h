#pragma once

#include "core/formats/finds.h"

namespace flagday::formats {

/// Each query `?b=SIZE&m=MINES` in a linkText, on any address.
void findPttLinks(const QString& text, std::vector<Find>& finds);
QByteArray writePttLink(const sweeper::Board& board);

} // namespace flagday::formats
