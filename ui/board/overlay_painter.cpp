#include "ui/board/overlay_painter.h"

#include "ui/art/glyphs.h"

#include <QPainter>

namespace flagday::ui {
namespace {

constexpr int smallestSideWithText = 16;

/// 0 and 100 are kept for certainty, however close a chance comes to them.
int percentOf(double chance) {
    if (chance == 0 || chance == 1) {
        return static_cast<int>(chance) * 100;
    }
    return std::clamp(qRound(chance * 100), 1, 99);
}

void paintOdds(QPainter& painter, const Grid<double>& odds, const QRect& cells, int side,
               Look look) {
    QFont font = painter.font();
    font.setPixelSize(std::max(side * 2 / 5, 1));
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(Qt::white);
    const int inset = std::max(side / 10, 1);
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            if (odds[{x, y}] < 0) {
                continue;
            }
            const int percent = percentOf(odds[{x, y}]);
            const Hue hue = percent == 0 ? Hue::Green : percent < 50 ? Hue::Sky : Hue::Red;
            const QRect face(x * side + inset, y * side + inset, side - 2 * inset - 1,
                             side - 2 * inset - 1);
            painter.fillRect(face, look.colour(hue, percent % 100 == 0 ? 6 : 3));
            if (side >= smallestSideWithText) {
                painter.drawText(face, Qt::AlignCenter | Qt::TextDontClip,
                                 QString::number(percent));
            }
        }
    }
}

void paintMark(QPainter& painter, Overlay::Mark mark, int side, Look look) {
    const int width = std::max(side / 10, 1);
    const QRect tile(mark.cell.x * side, mark.cell.y * side, side, side);
    const bool evidence = mark.tone == Overlay::Tone::Evidence;
    const bool good = mark.tone == Overlay::Tone::Good;
    const Hue hue = evidence ? Hue::Violet : good ? Hue::Green : Hue::Red;
    const QColor colour = look.colour(hue, 14);
    QColor wash = look.colour(hue, evidence ? 12 : 6);
    wash.setAlpha(evidence ? 80 : 170);
    painter.fillRect(tile, wash);
    const QRegion rim = QRegion(tile).subtracted(tile.adjusted(width, width, -width, -width));
    for (const QRect& edge : rim) {
        painter.fillRect(edge, colour);
    }
    if (!evidence && side >= smallestSideWithText) {
        const Sprite sign = good ? glyphs::target : glyphs::cross;
        drawCrisp(painter, tile, paintSprite(sign, {colour}, std::max(side / 16, 1)));
    }
}

} // namespace

void paintOverlay(QPainter& painter, const Overlay& overlay, const QRect& cells, int side,
                  Look look) {
    if (overlay.odds.contains({cells.right(), cells.bottom()})) {
        paintOdds(painter, overlay.odds, cells, side, look);
    }
    for (const Overlay::Mark mark : overlay.marks) {
        if (cells.contains(mark.cell.x, mark.cell.y)) {
            paintMark(painter, mark, side, look);
        }
    }
}

} // namespace flagday::ui
