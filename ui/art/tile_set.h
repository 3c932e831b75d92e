#pragma once

#include "core/play/picture.h"
#include "ui/art/look.h"

#include <QImage>

#include <array>

namespace flagday::ui {

/// What the figure of Red, White and Blue is doing, in the order of its sheet.
enum class Pose : std::uint8_t { Standing, Walking, Bumping, Cheering };

/// Every tile, drawn at one size. A side may be any number of device pixels: the bevel is cut to
/// fit, and the glyph inside it grows in whole pixels.
class TileSet {
public:
    TileSet(int side, Look look);

    int side() const { return side_; }
    Look look() const { return look_; }
    const QImage& image(Tile tile) const { return images_[static_cast<std::size_t>(tile)]; }

    QRect rectOf(const QRect& cells) const {
        return {cells.topLeft() * side_, cells.size() * side_};
    }

    /// What is drawn over the cell under the cursor.
    QImage pointer(Pointer pointer, bool framed = true, Pose pose = Pose::Standing) const;

    /// The tiles of a rectangle of cells, as one image.
    QImage paint(const Grid<Tile>& tiles, const QRect& cells) const;

private:
    int side_;
    Look look_;
    std::array<QImage, tileCount> images_;
};

/// The ground of an open tile.
QColor floorColour(Look look);

/// A whole picture, no larger than `room` device pixels unless even one pixel a cell is too much.
QImage paintThumbnail(const Picture& picture, QSize room, Look look);

} // namespace flagday::ui
