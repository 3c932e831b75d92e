#include "ui/preview/cabinet.h"

#include <QPainter>
#include <QPainterPath>

namespace flagday::ui {
namespace {

constexpr int badgeWidth = 78;
constexpr QRgb lightWood = 0x8a5a36;
constexpr QRgb darkWood = 0x573620;
constexpr QRgb bezel = 0x17161a;
constexpr QRgb cream = 0xe6d9bd;
constexpr QRgb steel = 0x8d95a8;
constexpr double footHeight = 7;
constexpr double bezelWidth = 6;
constexpr double knobRadius = 9;

void paintAerial(QPainter& painter, QPointF foot) {
    for (const QPointF reach : {QPointF(-58, 9 - aerialHeight), QPointF(44, 4 - aerialHeight)}) {
        painter.setPen(QPen(QColor(steel), 2));
        painter.drawLine(foot, foot + reach);
        painter.setBrush(QColor(steel));
        painter.drawEllipse(foot + reach, 2, 2);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(steel).darker(190));
    painter.drawEllipse(foot, 19, 10);
}

void paintKnob(QPainter& painter, QPointF centre, double degrees) {
    painter.setPen(QPen(QColor(bezel), 1.5));
    painter.setBrush(QColor(cream));
    painter.drawEllipse(centre, knobRadius, knobRadius);
    painter.setPen(QPen(QColor(darkWood), 2.5, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QLineF::fromPolar(knobRadius - 3, degrees).translated(centre));
}

/// From the left: a badge, the loudspeaker, a lamp and two knobs.
void paintFascia(QPainter& painter, const QRectF& fascia, Look look) {
    const bool pal = look.tv == atari::Tv::Pal;
    const double middle = fascia.center().y();
    QRectF square(fascia.left() + 2, middle - 3, 6, 6);
    for (const QColor& colour :
         {look.colour(Hue::Red, 8), QColor(Qt::white), look.colour(Hue::Sky, 8)}) {
        painter.fillRect(square, colour);
        square.translate(square.width() + 1, 0);
    }
    QFont font = painter.font();
    font.setPixelSize(12);
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(QColor(cream));
    painter.drawText(fascia.adjusted(28, 0, 0, 0), Qt::AlignVCenter, pal ? "PAL" : "NTSC");

    painter.setPen(QPen(QColor(darkWood).darker(190), 2, Qt::SolidLine, Qt::RoundCap));
    for (int x = qRound(fascia.left()) + badgeWidth; x < fascia.right() - 76; x += 6) {
        painter.drawLine(QPointF(x, middle - 7), QPointF(x, middle + 7));
    }
    painter.setBrush(look.colour(Hue::Green, 12));
    painter.drawEllipse(QPointF(fascia.right() - 60, middle), 4, 4);
    paintKnob(painter, {fascia.right() - 36, middle}, pal ? 135 : 45);
    paintKnob(painter, {fascia.right() - 10, middle}, 70);
}

} // namespace

void paintCabinet(QPainter& painter, const QRectF& tube, Look look) {
    const QRectF body = tube.marginsAdded(cabinetMargins).adjusted(0, 0, 0, -footHeight);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (body.top() >= aerialHeight) {
        paintAerial(painter, {body.center().x(), body.top()});
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(darkWood).darker(140));
    for (const double x : {body.left() + 28, body.right() - 62}) {
        painter.drawRoundedRect(QRectF(x, body.bottom() - footHeight, 34, 2 * footHeight), 4, 4);
    }
    QLinearGradient wood(body.topLeft(), body.bottomLeft());
    wood.setStops({{0, QColor(lightWood)}, {1, QColor(darkWood)}});
    painter.setBrush(wood);
    painter.drawRoundedRect(body, 16, 16);
    painter.setBrush(QColor(bezel));
    painter.drawRoundedRect(tube.adjusted(-bezelWidth, -bezelWidth, bezelWidth, bezelWidth), 12,
                            12);
    paintFascia(
        painter,
        {QPointF(tube.left(), tube.bottom() + bezelWidth), QPointF(tube.right(), body.bottom())},
        look);
    painter.restore();
}

QRectF badgeOf(const QRectF& tube) {
    return {tube.left(), tube.bottom() + bezelWidth, badgeWidth,
            static_cast<double>(cabinetMargins.bottom() - footHeight - bezelWidth)};
}

void paintTubeCorners(QPainter& painter, const QRectF& tube) {
    QPainterPath corners;
    corners.addRect(tube.adjusted(-1, -1, 1, 1));
    corners.addRoundedRect(tube, 8, 8);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(corners, QColor(bezel));
    painter.restore();
}

} // namespace flagday::ui
