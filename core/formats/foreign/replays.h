#pragma once

#include "core/formats/contents.h"

namespace flagday::formats {

// Other programs' replays, which record the mouse. Each is played by the classic rules into a
// record of our own.

/// AVF, EVF, RMV or MVF. Nothing unless the bytes or the extension say that it is one.
std::optional<Read<Contents>> readBinaryReplay(QByteArrayView bytes, const QString& extension = {});

/// Nothing for a text that is not RAWVF. One without events is only a board.
std::optional<Read<Contents>> readRawvf(QStringView text);

/// The moves that stand, as mouse events that make them under the classic rules, along the path
/// of the trace.
QByteArray writeRawvf(const sweeper::Board& board, const catalog::Record& record);

} // namespace flagday::formats
