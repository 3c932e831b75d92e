#pragma once

#include "core/formats/embedded_codes.h"

namespace flagday::formats {

/// MBF has no magic number: its length is all that marks it.
bool hasMbfLength(QByteArrayView bytes);

/// MBF, which Arbiter also calls ABF.
Read<catalog::Board> readMbf(QByteArrayView bytes);
QByteArray writeMbf(const sweeper::Board& board);

/// Nothing for a text that is not hex, or that may as well be a grid of digits.
std::optional<Read<catalog::Board>> readHexMbf(QStringView text);
/// Each run of hex among the words of a linkText that is a sound MBF.
void findHexMbfs(const QString& text, std::vector<EmbeddedCode>& codes);
QByteArray writeHexMbf(const sweeper::Board& board);

/// A board with no start from a list of its mines, as MBF and AVF hold it.
Read<catalog::Board> boardWithMines(Size size, const std::vector<Cell>& mines);

} // namespace flagday::formats
