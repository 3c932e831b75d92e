#include "core/formats/image_import.h"

#include "core/formats/card/png.h"
#include "core/formats/card/read_card.h"

#include <QPainter>

#include <numeric>

namespace flagday::formats {

Read<QImage> readTracing(const QByteArray& bytes) {
    constexpr double mostPixels = 1e6;
    const auto png = isPng(bytes) ? vetPng(bytes) : VettedPng{};
    if (!png) {
        return png.error();
    }
    if (!isPng(bytes) && !isJpeg(bytes) && !bytes.startsWith("BM")) {
        return ReadError{ReadError::Code::NotAPicture};
    }
    const auto image = isPng(bytes)
                           ? decodePicture(png->picture, "png", mostPixels)
                           : decodePicture(bytes, isJpeg(bytes) ? "jpeg" : "bmp", mostPixels);
    if (!image) {
        return image.error();
    }
    QImage sheet(image->size(), QImage::Format_RGB32);
    sheet.fill(Qt::white);
    QPainter(&sheet).drawImage(sheet.rect(), *image);
    return sheet.convertToFormat(QImage::Format_Grayscale8);
}

Size tracedSize(const QImage& picture, int longerSide, int leastSide) {
    const double scale = 1. * longerSide / std::max(picture.width(), picture.height());
    return {std::max(qRound(picture.width() * scale), leastSide),
            std::max(qRound(picture.height() * scale), leastSide)};
}

Grid<std::uint8_t> levelsOf(const QImage& picture, Size size) {
    const QImage scaled =
        picture.scaled(size.width, size.height, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    Grid<std::uint8_t> levels(size);
    for (const Cell cell : levels.cells()) {
        levels[cell] = static_cast<std::uint8_t>(qGray(scaled.pixel(cell.x, cell.y)));
    }
    return levels;
}

/// Halfway between the means of the two parts that are furthest apart, weighed by their sizes.
int bestThreshold(const Grid<std::uint8_t>& levels) {
    std::array<int, whiteLevel + 1> counts{};
    for (const std::uint8_t level : levels) {
        ++counts[level];
    }
    const double total = std::accumulate(levels.begin(), levels.end(), 0.);
    double darkCells = 0;
    double darkTotal = 0;
    std::pair<double, int> best{0, whiteLevel / 2 + 1};
    for (int level = 0; level < whiteLevel; ++level) {
        darkCells += counts[level];
        darkTotal += level * counts[level];
        if (const double lightCells = levels.size().area() - darkCells;
            darkCells > 0 && lightCells > 0) {
            const double dark = darkTotal / darkCells;
            const double light = (total - darkTotal) / lightCells;
            best = std::max(best, {darkCells * lightCells * (light - dark) * (light - dark),
                                   static_cast<int>((dark + light) / 2) + 1});
        }
    }
    return best.second;
}

} // namespace flagday::formats
