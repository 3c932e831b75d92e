#include "ui/art/tile_notes.h"

#include "ui/art/glyphs.h"
#include "ui/art/tile_set.h"

#include <QPainter>
#include <QPainterPath>

namespace flagday::ui {

void paintNote(QPainter& painter, Cell cell, TileNote note, int side, Look look) {
    const QRect place(cell.x * side, cell.y * side, side, side);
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

void paintMaybe(QPainter& painter, Cell cell, bool mine, int side) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF ring = QRectF(cell.x * side, cell.y * side, side, side)
                            .adjusted(side * .2, side * .2, -side * .22, -side * .22);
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

void strokeOutline(QPainter& painter, const QPainterPath& path, QColor colour, double width,
                   Qt::PenStyle style) {
    painter.strokePath(
        path, QPen(QColor(0, 0, 0, 170), width + 2, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    painter.strokePath(path, QPen(colour, width, style, Qt::FlatCap, Qt::RoundJoin));
}

} // namespace flagday::ui
