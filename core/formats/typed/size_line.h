#pragma once

#include "core/formats/grid.h"

namespace flagday::formats {

/// Whether a line is up to three numbers, with at most such words as "by" and "mines".
bool couldStateSize(QStringView line);

/// As readGrid, but the lines above or below the grid may give its width, height and mines, in
/// any order.
Read<TypedGrid> readSizedGrid(std::span<const Line> lines);

} // namespace flagday::formats
