#pragma once

#include "core/base/grid.h"
#include "core/formats/read_error.h"

#include <QImage>

/// Turns any picture into cells, for the editor to start from.
namespace flagday::formats {

inline constexpr int whiteLevel = 255;

/// A PNG, JPEG or BMP file, in grey on white and shrunk to a few pixels for each cell of the
/// largest board.
Read<QImage> readTracing(const QByteArray& bytes);

/// The size with the picture's proportions and this longer side.
Size tracedSize(const QImage& picture, int longerSide, int leastSide);
/// The mean lightness of the part of the picture that each cell covers, up to whiteLevel.
Grid<std::uint8_t> levelsOf(const QImage& picture, Size size);
/// The threshold that best parts the levels in two: those below it are dark.
int bestThreshold(const Grid<std::uint8_t>& levels);

} // namespace flagday::formats
