#pragma once

#include "core/base/budget.h"
#include "core/formats/contents.h"
#include "core/formats/lines.h"
#include "core/formats/native/header_fields.h"

#include <span>

namespace flagday::formats {

/// A `.flagday` file of one board.
QString writeText(const catalog::Puzzle& puzzle);
/// A `.flagday` file of several.
QString writePack(std::span<const catalog::Puzzle> puzzles, std::string_view title,
                  const PackLabels& labels = {});

/// Nothing unless the text begins with a `flagday` line.
std::optional<Read<Contents>> readBoardText(QStringView text, const TaskControl& control = {});

/// One board's keys and grid, up to a rule or the end. Only in a pack may it have an `id`.
Read<catalog::Puzzle> readBoardSection(Lines& lines, Warnings& warnings, std::string* id = nullptr);
QString writeBoardSection(const catalog::Puzzle& puzzle);

/// The key `revision`, or 1 if there is none.
int readRevision(Keys& keys);

/// The first version of board text and codes that can hold it, and so the one that is written.
int versionFor(const catalog::Puzzle& puzzle);

/// The rows of the `shown:` grid, whether or not the board needs one.
QStringList shownRowsOf(const catalog::Board& board);
/// Gives a board the cells of such a grid. `heading` is blamed for a fault of the whole.
std::optional<ReadError> readShownRows(std::span<const Line> lines, Place heading,
                                       catalog::Board& board);

/// The values of the key `game`, in the order of GameId.
QStringList gameKeys();

} // namespace flagday::formats
