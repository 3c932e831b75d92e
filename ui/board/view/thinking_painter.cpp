#include "ui/board/view/thinking_painter.h"

#include "ui/art/tile_notes.h"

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
