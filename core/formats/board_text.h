#pragma once

#include "core/formats/contents.h"
#include "core/formats/lines.h"

#include <span>

namespace flagday::formats {

/// A `.flagday` file of one board.
QString writeText(const catalog::Puzzle& puzzle);
/// A `.flagday` file of several.
QString writePack(std::span<const catalog::Puzzle> puzzles, std::string_view title);

/// Nothing unless the text begins with a `flagday` line.
std::optional<Read<Contents>> readBoardText(QStringView text);

/// One board's keys and grid, up to a rule or the end.
Read<catalog::Puzzle> readBoardSection(Lines& lines);
QString writeBoardSection(const catalog::Puzzle& puzzle);

/// The values of the keys `game` and `flip`, in the order of their enums.
QStringList gameKeys();
QStringList flipNames();

} // namespace flagday::formats
