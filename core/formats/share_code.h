#pragma once

#include "core/formats/contents.h"
#include "core/formats/read_error.h"

namespace flagday::formats {

/// One word of digits and capitals, which no chat program takes for markup.
QString shareCode(const catalog::Puzzle& puzzle);

/// Wraps a packed board in its prefix, length and checksum.
QString sealCode(const QByteArray& payload);

/// Every code in a text, however it was wrapped or quoted. Nothing if there is none.
std::optional<Read<Contents>> readShareCodes(const QString& text);

/// 32 bytes that identify a layout with its start and rules, whatever its title. Scores are filed
/// under them, so they never change.
QByteArray layoutDigest(const catalog::Board& board);

} // namespace flagday::formats
