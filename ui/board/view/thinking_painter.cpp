#include "ui/board/view/thinking_painter.h"

#include "ui/art/glyphs.h"
#include "ui/art/tile_set.h"

#include <QPainter>
#include <QPainterPath>

#include <map>
#include <set>

namespace flagday::ui {
namespace {

/// On a smaller tile, a group's tag has room only for its letter.
constexpr int smallestSideWithBound = 40;

QRect placeOf(Cell cell, int side) {
    return {cell.x * side, cell.y * side, side, side};
}

/// The cells as one shape where they touch by a side, `inset` pixels within their edges.
QPainterPath outlineOf(const std::set<Cell>& cells, int side, int inset) {
    QRegion region;
    for (const Cell cell : cells) {
        const bool right = cells.contains({cell.x + 1, cell.y});
        const bool below = cells.contains({cell.x, cell.y + 1});
        const QRect inner = placeOf(cell, side).adjusted(inset, inset, -inset, -inset);
        region += inner.adjusted(0, 0, right ? 2 * inset : 0, 0);
        region += inner.adjusted(0, 0, 0, below ? 2 * inset : 0);
        if (right && below && cells.contains({cell.x + 1, cell.y + 1})) {
            region += inner.adjusted(0, 0, 2 * inset, 2 * inset);
        }
    }
    QPainterPath path;
    path.addRegion(region);
    return path.simplified();
}

/// Dark at its edges, so that it shows on a light tile too.
void strokeOutline(QPainter& painter, const QPainterPath& path, QColor colour, double width,
                   Qt::PenStyle style = Qt::SolidLine) {
    painter.strokePath(
        path, QPen(QColor(0, 0, 0, 170), width + 2, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    painter.strokePath(path, QPen(colour, width, style, Qt::FlatCap, Qt::RoundJoin));
}

/// Black words on a colour, in one corner of `place`.
void paintTag(QPainter& painter, const QString& text, QColor colour, const QRect& place,
              Qt::Alignment corner) {
    const int height = std::max(place.height() * 3 / 10, std::min(place.height() * 2 / 3, 14));
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(std::max(height * 6 / 7, 1));
    painter.setFont(font);
    QRect tag(place.topLeft(),
              QSize(painter.fontMetrics().horizontalAdvance(text) + height / 2, height));
    if (corner.testFlag(Qt::AlignRight)) {
        tag.moveRight(place.right());
    }
    if (corner.testFlag(Qt::AlignBottom)) {
        tag.moveBottom(place.bottom());
    }
    painter.setPen(Qt::black);
    painter.setBrush(colour);
    painter.drawRoundedRect(tag, height / 5., height / 5.);
    painter.drawText(tag, Qt::AlignCenter | Qt::TextDontClip, text);
}

QString boundOf(const catalog::Tip::Group& group) {
    return group.isSupposition         ? QString()
           : group.least == group.most ? QString(" =%1").arg(group.most)
           : group.least > 0           ? QString(" ≥%1").arg(group.least)
                                       : QString(" ≤%1").arg(group.most);
}

void paintNote(QPainter& painter, Cell cell, TileNote note, int side, Look look) {
    const QRect place = placeOf(cell, side);
    const int width = std::max(side / 14, 1);
    switch (note) {
    case TileNote::None: break;
    case TileNote::MaybeMine:
    case TileNote::MaybeSafe: paintMaybe(painter, cell, note == TileNote::MaybeMine, side); break;
    case TileNote::Slipped: {
        const QRect corner(place.left() + side * 11 / 20, place.top() + side * 11 / 20,
                           side * 2 / 5, side * 2 / 5);
        painter.fillRect(corner, look.colour(Hue::Red, 6));
        drawCrisp(painter, corner,
                  paintSprite(glyphs::mine, {Qt::white, Qt::black}, std::max(side / 28, 1)));
        break;
    }
    case TileNote::Finished: {
        QColor floor = floorColour(look);
        floor.setAlpha(look.highContrast() ? 105 : 140);
        painter.fillRect(place.adjusted(width, width, -width, -width), floor);
        break;
    }
    case TileNote::Broken: {
        const QRect inner = place.adjusted(width, width, -2 * width, -2 * width);
        QPainterPath struck;
        struck.addRect(inner);
        struck.moveTo(inner.bottomLeft());
        struck.lineTo(inner.topRight());
        strokeOutline(painter, struck, look.colour(Hue::Red, 10), width);
        break;
    }
    }
}

} // namespace

QColor colourOfGroup(int letter, Look look) {
    constexpr std::array hues{Hue::Yellow, Hue::Teal, Hue::Pink, Hue::Gold, Hue::Violet, Hue::Grey};
    return look.colour(hues.at(letter % hues.size()), 14);
}

void paintGroups(QPainter& painter, std::span<const catalog::Tip::Group> groups, int side,
                 Look look) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const int width = std::max(side / 18, 2);
    // Groups that overlap lie one within the other, and have their tags in different corners.
    std::map<Cell, int> layers;
    for (const catalog::Tip::Group& group : groups) {
        const std::set<Cell> cells(group.cells.begin(), group.cells.end());
        int layer = 0;
        for (const Cell cell : cells) {
            layer = std::max(layer, layers[cell]++);
        }
        const QColor colour = colourOfGroup(group.letter, look);
        const QPainterPath outline =
            outlineOf(cells, side, std::min(width * (1 + 2 * layer), side / 3));
        painter.fillPath(outline, QColor(colour.red(), colour.green(), colour.blue(), 60));
        strokeOutline(painter, outline, colour, width,
                      group.isSupposition ? Qt::DotLine : Qt::SolidLine);
        for (const Cell cell : cells) {
            if (!cells.contains({cell.x - 1, cell.y}) && !cells.contains({cell.x, cell.y - 1})) {
                const bool first = cell == *cells.begin() && side >= smallestSideWithBound;
                paintTag(painter, letterOf(group.letter) + (first ? boundOf(group) : QString()),
                         colour, placeOf(cell, side),
                         layer % 2 == 0 ? Qt::AlignTop : Qt::AlignBottom | Qt::AlignRight);
            }
        }
    }
    painter.restore();
}

void paintNotes(QPainter& painter, const Picture& picture, const QRect& cells, int side,
                Look look) {
    if (!picture.notes.contains({cells.right(), cells.bottom()})) {
        return;
    }
    for (const Cell place : CellsOf({cells.width(), cells.height()})) {
        const Cell cell{cells.left() + place.x, cells.top() + place.y};
        paintNote(painter, cell, picture.notes[cell], side, look);
    }
}

void paintMaybe(QPainter& painter, Cell cell, bool mine, int side) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF ring =
        QRectF(placeOf(cell, side)).adjusted(side * .2, side * .2, -side * .22, -side * .22);
    painter.setPen(QPen(mine ? Qt::black : Qt::white, std::max(side / 24., 1.), Qt::DotLine));
    painter.setBrush(mine ? QColor(255, 225, 215) : QColor(0, 60, 20));
    painter.drawEllipse(ring);
    if (mine) {
        drawCrisp(painter, ring,
                  paintSprite(glyphs::mine, {Qt::black, Qt::white}, std::max(side / 20, 1)));
    } else {
        const auto at = [&](double x, double y) {
            return ring.topLeft() + QPointF(x, y) * ring.width();
        };
        painter.setPen(
            QPen(Qt::white, std::max(side / 14., 1.), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(QPolygonF({at(.27, .52), at(.44, .7), at(.73, .32)}));
    }
    painter.restore();
}

void paintNeighbourhood(QPainter& painter, const Grid<Tile>& tiles, Cell number, int side) {
    std::set<Cell> cells{number};
    for (const Cell cell : tiles.around(number)) {
        if (tiles[cell] != Tile::Hole) {
            cells.insert(cell);
        }
    }
    const int width = std::max(side / 30, 1);
    const QPainterPath outline = outlineOf(cells, side, width + 1);
    painter.fillPath(outline, QColor(255, 255, 255, 26));
    strokeOutline(painter, outline, Qt::white, width);
}

void paintStillNeeded(QPainter& painter, const Picture& picture, int side, Look look) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintTag(painter, QString::asprintf("%+d", picture.stillNeeded.value()),
             look.colour(Hue::Gold, 13), placeOf(picture.cursor, side),
             Qt::AlignTop | Qt::AlignRight);
    painter.restore();
}

} // namespace flagday::ui
