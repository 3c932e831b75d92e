#include "ui/art/tile_set.h"

#include "ui/art/glyphs.h"

#include <QPainter>

#include <cstring>

namespace flagday::ui {
namespace {

constexpr int smallestSideWithGlyph = 10;
constexpr int smallestSideWithGap = 5;

struct TileStyle {
    QColor face;
    /// Both invalid on a flat tile.
    QColor light;
    QColor shadow;
    Sprite glyph;
    Inks inks;
    /// If it is valid, stripes of this colour run across the face.
    QColor stripes;
    /// The bevel is this part of the side.
    int bevelsInSide = 16;
};

TileStyle raised(Look look, Hue hue, int luminance, Sprite glyph = {}, const Inks& inks = {}) {
    return {look.colour(hue, luminance), look.colour(hue, std::min(luminance + 2, 15)),
            look.colour(hue, luminance - 3), glyph, inks};
}

TileStyle flat(QColor face, Sprite glyph = {}, const Inks& inks = {}) {
    return {face, {}, {}, glyph, inks};
}

TileStyle numberStyle(int number, Look look) {
    constexpr std::array hues{Hue::Sky,  Hue::Green, Hue::Red,    Hue::Violet,
                              Hue::Gold, Hue::Teal,  Hue::Yellow, Hue::Grey};
    const QColor floor = look.colour(Hue::Grey, look.highContrast() ? 0 : 2);
    if (number == 0) {
        return flat(floor);
    }
    const QColor ink = look.colour(hues[number - 1], look.highContrast() ? 15 : 12);
    return flat(floor, glyphs::digit(number), {ink});
}

/// Sweeper's tiles as most players first met them.
TileStyle classicStyleOf(Tile tile) {
    constexpr std::array<QRgb, 8> digitInks{0x0000e8, 0x006000, 0xa80000, 0x000070,
                                            0x680000, 0x005858, 0x000000, 0x484848};
    const QColor floor(0xe2e2e2);
    const QColor red(0xd00000);
    const auto covered = [](Sprite glyph = {}, const Inks& inks = {}) {
        return TileStyle{0xb4b4b4, Qt::white, 0x585858, glyph, inks, {}, 8};
    };
    switch (tile) {
    case Tile::Open0:
    case Tile::Pressed: return flat(floor);
    case Tile::Covered: return covered();
    case Tile::Start: return covered(glyphs::target, {digitInks[1]});
    case Tile::Flag: return covered(glyphs::flag, {red, Qt::black});
    case Tile::Question: return covered(glyphs::question, {Qt::black});
    case Tile::Mine: return flat(floor, glyphs::mine, {Qt::black, Qt::white});
    case Tile::Exploded: return flat(Qt::red, glyphs::mine, {Qt::black, Qt::white});
    case Tile::WrongFlag: return covered(glyphs::flag, {Qt::white, Qt::white});
    default: break;
    }
    const int number = static_cast<int>(tile);
    return flat(floor, glyphs::digit(number), {digitInks.at(number - 1)});
}

TileStyle styleOf(Tile tile, Look look) {
    if (look.tiles == Tiles::ClassicGrey && tile < Tile::White) {
        return classicStyleOf(tile);
    }
    const bool stark = look.highContrast();
    const QColor black = look.colour(Hue::Grey, 0);
    const QColor white = look.colour(Hue::Grey, 15);
    const Hue cover = stark ? Hue::Grey : Hue::Sky;
    const int coverLight = stark ? 13 : 8;
    const QColor onCover = stark ? black : white;
    switch (tile) {
    case Tile::Covered: return raised(look, cover, coverLight);
    case Tile::Start: return raised(look, Hue::Green, stark ? 13 : 7, glyphs::target, {onCover});
    case Tile::Pressed: return flat(look.colour(cover, coverLight - 4));
    case Tile::Flag:
        return raised(look, stark ? Hue::Yellow : Hue::Gold, stark ? 15 : 13, glyphs::flag,
                      {stark ? black : look.colour(Hue::Red, 5), black});
    case Tile::Question: return raised(look, cover, coverLight, glyphs::question, {onCover});
    case Tile::Mine: return flat(look.colour(Hue::Grey, 11), glyphs::mine, {black, white});
    case Tile::Exploded:
        return flat(look.colour(Hue::Red, stark ? 2 : 6), glyphs::mine, {white, black});
    case Tile::WrongFlag:
        return raised(look, Hue::Red, stark ? 13 : 11, glyphs::flag, {white, white});
    case Tile::White: return stark ? flat(Qt::white) : raised(look, Hue::Grey, 14);
    case Tile::Red: {
        TileStyle striped = raised(look, Hue::Red, stark ? 11 : 7);
        striped.stripes = stark ? black : look.colour(Hue::Red, 10);
        return striped;
    }
    case Tile::Blue:
        return flat(
            look.colour(Hue::Blue, stark ? 1 : 3), glyphs::sparkles,
            {stark ? white : look.colour(Hue::Blue, 9), stark ? white : look.colour(Hue::Blue, 7)});
    default: return numberStyle(static_cast<int>(tile), look);
    }
}

int glyphUnit(int side) {
    return std::max((side + 4) / 12, 1);
}

int gapOf(int side) {
    return side < smallestSideWithGap ? 0 : std::max(side / 28, 1);
}

QRect faceOf(int side) {
    return {0, 0, side - gapOf(side), side - gapOf(side)};
}

void drawGlyph(QPainter& painter, int side, Sprite glyph, const Inks& inks) {
    if (glyph && side >= smallestSideWithGlyph) {
        drawCrisp(painter, faceOf(side), paintSprite(glyph, inks, glyphUnit(side)));
    }
}

void drawRim(QPainter& painter, const QRect& rect, int width, QColor light, QColor shadow) {
    painter.fillRect(rect.left(), rect.top(), rect.width(), width, light);
    painter.fillRect(rect.left(), rect.top(), width, rect.height(), light);
    painter.fillRect(rect.left(), rect.bottom() + 1 - width, rect.width(), width, shadow);
    painter.fillRect(rect.right() + 1 - width, rect.top(), width, rect.height(), shadow);
}

/// The stripes rise to the right, in steps of one pixel of the art.
void drawStripes(QPainter& painter, int side, QColor colour) {
    constexpr int period = 6;
    const int unit = std::max(side / 18, 1);
    painter.save();
    painter.setClipRect(faceOf(side));
    for (const Cell step : CellsOf({side / unit + 1, side / unit + 1})) {
        if ((step.x + step.y) % period < 2) {
            painter.fillRect(step.x * unit, step.y * unit, unit, unit, colour);
        }
    }
    painter.restore();
}

void drawFigure(QPainter& painter, int side, Pose pose, Look look) {
    constexpr int figureSide = 13;
    const Inks inks{
        look.colour(Hue::Yellow, 15), Qt::white,
        look.colour(look.highContrast() ? Hue::Yellow : Hue::Red, look.highContrast() ? 15 : 10)};
    const QImage figure = paintSprite({glyphs::figureSheet, static_cast<int>(pose)}, inks,
                                      std::max(side / (figureSide + 2), 1));
    side > figureSide ? drawCrisp(painter, faceOf(side), figure)
                      : painter.drawImage(faceOf(side), figure);
}

/// An open cell is about as dark as what shows through a hole, so a shaped board has an outline.
void drawOutline(QImage& sheet, const Grid<Tile>& tiles, const QRect& cells, int side, Look look) {
    const auto isOff = [&](Cell cell) {
        return !tiles.contains(cell) || tiles[cell] == Tile::Hole;
    };
    const int width = std::max(side / 20, 1);
    const int far = side - width;
    // In the order of Direction.
    const std::array<QRect, 4> edges{
        {{0, 0, side, width}, {0, far, side, width}, {0, 0, width, side}, {far, 0, width, side}}};
    const QColor colour = look.colour(Hue::Grey, look.tiles == Tiles::ClassicGrey ? 6 : 11);
    QPainter painter(&sheet);
    for (const Cell place : CellsOf({cells.width(), cells.height()})) {
        const Cell cell{cells.left() + place.x, cells.top() + place.y};
        for (const Direction direction : allDirections) {
            if (!isOff(cell) && isOff(moved(cell, direction))) {
                painter.fillRect(edges[static_cast<std::size_t>(direction)].translated(
                                     place.x * side, place.y * side),
                                 colour);
            }
        }
    }
}

QImage paintTile(Tile tile, int side, Look look) {
    if (tile == Tile::Hole) {
        QImage clear(side, side, QImage::Format_ARGB32_Premultiplied);
        clear.fill(Qt::transparent);
        return clear;
    }
    QImage image(side, side, QImage::Format_RGB32);
    const TileStyle style = styleOf(tile, look);
    constexpr std::array gapLuminances{0, 9, 6};
    image.fill(look.colour(Hue::Grey, gapLuminances.at(static_cast<std::size_t>(look.tiles))));
    QPainter painter(&image);
    // With no room for its glyph, a number still tells its colour, and so does a flag.
    const bool tiny = side < smallestSideWithGlyph;
    painter.fillRect(faceOf(side), tiny && isOpen(tile) && style.glyph ? style.inks.main.darker()
                                   : tiny && tile == Tile::Flag        ? look.colour(Hue::Red, 9)
                                                                       : style.face);
    if (style.stripes.isValid() && !tiny) {
        drawStripes(painter, side, style.stripes);
    }
    if (style.light.isValid() && !tiny) {
        drawRim(painter, faceOf(side), std::max(side / style.bevelsInSide, 1), style.light,
                style.shadow);
    }
    drawGlyph(painter, side, style.glyph, style.inks);
    if (tile == Tile::WrongFlag) {
        drawGlyph(painter, side, glyphs::cross,
                  {look.highContrast() ? Qt::black : look.colour(Hue::Red, 2)});
    }
    return image;
}

} // namespace

TileSet::TileSet(int side, Look look) : side_(side), look_(look) {
    for (std::size_t tile = 0; tile < images_.size(); ++tile) {
        images_[tile] = paintTile(static_cast<Tile>(tile), side, look);
    }
}

QImage TileSet::pointer(Pointer pointer, bool framed, Pose pose) const {
    QImage image(side_, side_, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    const QColor bright = look_.colour(Hue::Yellow, 15);
    const QColor dark = look_.colour(Hue::Grey, 0);
    switch (pointer) {
    case Pointer::None: return image;
    case Pointer::Arrow: break;
    case Pointer::Player:
        painter.fillRect(faceOf(side_), look_.colour(Hue::Blue, look_.highContrast() ? 1 : 3));
        drawFigure(painter, side_, pose, look_);
        // The figure needs no frame to be found, except where it is a few pixels high.
        framed = framed && side_ < 2 * smallestSideWithGlyph;
        break;
    case Pointer::Broom:
        painter.drawImage(0, 0, this->image(Tile::Pressed));
        drawGlyph(painter, side_, glyphs::broom,
                  {bright, look_.colour(Hue::Gold, 11), look_.colour(Hue::Red, 10)});
        break;
    case Pointer::Flag: painter.drawImage(0, 0, this->image(Tile::Flag)); break;
    case Pointer::PlainTile: painter.drawImage(0, 0, this->image(Tile::Covered)); break;
    }
    if (!framed) {
        return image;
    }
    // Bright with a dark lining, the frame stands out on every tile.
    const int width = std::max(side_ / 14, 1);
    const int lining = side_ >= smallestSideWithGlyph ? gapOf(side_) : 0;
    drawRim(painter, faceOf(side_), width + lining, dark, dark);
    drawRim(painter, faceOf(side_), width, bright, bright);
    return image;
}

QImage TileSet::paint(const Grid<Tile>& tiles, const QRect& cells) const {
    // An opaque sheet is quicker to draw.
    const bool holes = std::ranges::find(tiles, Tile::Hole) != tiles.end();
    QImage sheet(cells.size() * side_,
                 holes ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    const auto rowBytes = static_cast<std::size_t>(side_) * sizeof(QRgb);
    // Copying rows is several times faster than a drawImage call for each of 65,000 cells.
    for (int y = 0; y < sheet.height(); ++y) {
        std::array<const uchar*, tileCount> rows{};
        std::ranges::transform(images_, rows.begin(),
                               [&](const QImage& tile) { return tile.scanLine(y % side_); });
        uchar* out = sheet.scanLine(y);
        for (int x = cells.left(); x <= cells.right(); ++x, out += rowBytes) {
            const Tile tile = tiles[{x, cells.top() + y / side_}];
            std::memcpy(out, rows[static_cast<std::size_t>(tile)], rowBytes);
        }
    }
    if (holes && side_ >= smallestSideWithGap) {
        drawOutline(sheet, tiles, cells, side_, look_);
    }
    return sheet;
}

QColor floorColour(Look look) {
    return styleOf(Tile::Open0, look).face;
}

QImage paintThumbnail(const Picture& picture, QSize room, Look look) {
    const auto [width, height] = picture.tiles.size();
    const int side = std::max(std::min(room.width() / width, room.height() / height), 1);
    const TileSet tiles(side, look);
    QImage image = tiles.paint(picture.tiles, QRect(0, 0, width, height));
    if (picture.pointer == Pointer::Player) {
        QPainter(&image).drawImage(picture.cursor.x * side, picture.cursor.y * side,
                                   tiles.pointer(picture.pointer, false));
    }
    return image;
}

} // namespace flagday::ui
