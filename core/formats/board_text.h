#pragma once

#include "core/base/budget.h"
#include "core/formats/contents.h"
#include "core/formats/lines.h"

#include <span>

namespace flagday::formats {

/// A `.flagday` file of one board.
QString writeText(const catalog::Puzzle& puzzle);
/// A `.flagday` file of several.
QString writePack(std::span<const catalog::Puzzle> puzzles, std::string_view title);

/// Nothing unless the text begins with a `flagday` line.
std::optional<Read<Contents>> readBoardText(QStringView text, const TaskControl& control = {});

/// One board's keys and grid, up to a rule or the end.
Read<catalog::Puzzle> readBoardSection(Lines& lines, Warnings& warnings);
QString writeBoardSection(const catalog::Puzzle& puzzle);

/// The values of the key `game`, in the order of GameId.
QStringList gameKeys();

} // namespace flagday::formats
