#include "ui/board/view/overlay_painter.h"

#include "ui/art/glyphs.h"
#include "ui/art/tile_notes.h"
#include "ui/board/view/thinking_painter.h"

#include <QPainter>

namespace flagday::ui {
namespace {

constexpr int smallestSideWithText = 16;

void paintOdds(QPainter& painter, const Grid<double>& odds, const Grid<Tile>& tiles,
               const QRect& cells, int side, Look look) {
    QFont font = painter.font();
    font.setBold(true);
    painter.setPen(Qt::white);
    const int inset = std::max(side / 10, 1);
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            if (odds[{x, y}] < 0) {
                continue;
            }
            const int percent = percentOf(odds[{x, y}]);
            const Hue hue = percent == 0 ? Hue::Green : percent < 100 ? Hue::Sky : Hue::Red;
            QRect face(x * side + inset, y * side + inset, side - 2 * inset - 1,
                       side - 2 * inset - 1);
            // A flag stays in sight, with its chance in the corner that it leaves free.
            const bool flagged = tiles[{x, y}] == Tile::Flag;
            if (flagged) {
                face = QRect(x * side + side * 2 / 5, y * side + side * 3 / 5, side * 3 / 5,
                             side * 2 / 5);
            }
            font.setPixelSize(std::max(flagged ? side * 3 / 10 : side * 2 / 5, 1));
            painter.setFont(font);
            painter.fillRect(face, look.colour(hue, percent % 100 == 0 ? 5 : 3));
            if (side >= smallestSideWithText) {
                painter.drawText(face, Qt::AlignCenter | Qt::TextDontClip,
                                 QString::number(percent));
            }
        }
    }
}

void paintRing(QPainter& painter, Cell number, int side) {
    const double width = std::max(side / 16., 1.5);
    const QRectF ring = QRectF(number.x * side, number.y * side, side - 1, side - 1)
                            .adjusted(width, width, -width, -width);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(Qt::black, width + 2), QPen(Qt::white, width)}) {
        painter.setPen(pen);
        painter.drawEllipse(ring);
    }
    painter.restore();
}

/// A broad frame of each square's shade, which leaves its own colour in the middle.
void paintChessboard(QPainter& painter, const QRect& cells, int side) {
    const int depth = std::max(side / 7, 1);
    for (const Cell place : CellsOf({cells.width(), cells.height()})) {
        const QRect square((cells.left() + place.x) * side, (cells.top() + place.y) * side, side,
                           side);
        const bool light = (cells.left() + place.x + cells.top() + place.y) % 2 == 0;
        for (const QRect& edge :
             QRegion(square).subtracted(square.adjusted(depth, depth, -depth, -depth))) {
            painter.fillRect(edge, QColor(light ? 0xf0cf94 : 0x4a2c12));
        }
    }
}

/// Evidence has a dotted frame, a good cell a whole one, and a bad one corners. Only a tile with
/// nothing on it gets a sign, and none is tinted, because its colour may matter.
void paintMark(QPainter& painter, Overlay::Mark mark, Tile tile, int side, Look look) {
    const bool evidence = mark.tone == Overlay::Tone::Evidence;
    const bool good = mark.tone == Overlay::Tone::Good;
    const QColor colour = look.colour(evidence ? Hue::Violet
                                      : good   ? Hue::Green
                                               : Hue::Red,
                                      evidence || good ? 14 : 12);
    const int width = std::max(side / 12, 1);
    const QRect place(mark.cell.x * side, mark.cell.y * side, side, side);
    const auto rim = [&](int depth) {
        return QRegion(place).subtracted(place.adjusted(depth, depth, -depth, -depth));
    };
    QRegion lit = rim(width);
    const auto cutAcross = [&](int from, int length) {
        lit -= QRect(place.left() + from, place.top(), length, side);
        lit -= QRect(place.left(), place.top() + from, side, length);
    };
    if (evidence) {
        for (int dot = 1; dot < 7; dot += 2) {
            cutAcross(side * dot / 7, side / 7);
        }
    } else if (!good) {
        cutAcross(side / 3, side - side / 3 * 2);
    }
    for (const auto& [region, ink] :
         {std::pair(rim(width + std::max(width / 2, 1)), QColor(Qt::black)), {lit, colour}}) {
        for (const QRect& edge : region) {
            painter.fillRect(edge, ink);
        }
    }
    if (!evidence && tile == Tile::Covered && side >= smallestSideWithText) {
        if (good) {
            painter.fillRect(place.adjusted(2 * width, 2 * width, -2 * width, -2 * width),
                             look.colour(Hue::Green, 4));
        }
        const Inks inks{good ? colour : Qt::black, Qt::white};
        drawCrisp(painter, place,
                  paintSprite(good ? glyphs::target : glyphs::mine, inks, std::max(side / 16, 1)));
    }
}

} // namespace

void paintOverlay(QPainter& painter, const Overlay& overlay, const Grid<Tile>& tiles,
                  const QRect& cells, int side, Look look) {
    if (overlay.odds.contains({cells.right(), cells.bottom()})) {
        paintOdds(painter, overlay.odds, tiles, cells, side, look);
    }
    if (overlay.chequered) {
        paintChessboard(painter, cells, side);
    }
    for (const Cell number : overlay.surrounded) {
        paintNeighbourhood(painter, tiles, number, side);
    }
    for (const Overlay::Mark mark : overlay.marks) {
        if (!cells.contains(mark.cell.x, mark.cell.y)) {
            continue;
        }
        if (mark.tone == Overlay::Tone::MaybeSafe || mark.tone == Overlay::Tone::MaybeMine) {
            paintMaybe(painter, mark.cell, mark.tone == Overlay::Tone::MaybeMine, side);
        } else if (mark.tone == Overlay::Tone::Evidence && isOpen(tiles[mark.cell])) {
            paintRing(painter, mark.cell, side);
        } else {
            paintMark(painter, mark, tiles[mark.cell], side, look);
        }
    }
    paintGroups(painter, overlay.groups, side, look);
}

} // namespace flagday::ui
