#pragma once

#include "core/base/budget.h"
#include "core/formats/contents.h"

namespace flagday::formats {

/// One word of digits and capitals, which no chat program takes for markup.
QString shareCode(const catalog::Puzzle& puzzle);

/// Wraps a packed board in its prefix, length and checksum.
QString sealCode(const QByteArray& payload, int version);

/// Every code in a text, however it was wrapped or quoted, and a warning for each that is damaged
/// beside sound ones. Nothing if there is none.
std::optional<Read<Contents>> readShareCodes(const QString& text, const TaskControl& control = {});

/// 32 bytes that identify a layout with its start, clues and rules, whatever its title. Scores are
/// filed under them, so they never change.
QByteArray layoutDigest(const catalog::Board& board);

} // namespace flagday::formats
