#include "ui/board/route_painter.h"

#include "ui/art/icons.h"
#include "ui/art/tile_set.h"

#include <QPainter>

#include <map>

namespace flagday::ui {
namespace {

// Lengths are in tiles.
constexpr double routeWidth = .06;
constexpr double routeOutline = .025;
constexpr double arrowLength = .2;
constexpr double signRadius = .19;
constexpr double widestLane = .3;
constexpr double allLanes = .56;

/// Where the walker stands at the start and after each step. Lanes lie along the diagonal, which
/// parts them both across and down.
std::vector<QPointF> stopsOf(const Route& route) {
    std::vector<Cell> cells{route.front().from};
    for (const Leg leg : route) {
        if (leg.kind == Leg::Kind::Step || leg.kind == Leg::Kind::Try) {
            cells.push_back(leg.to);
        }
    }
    std::map<Cell, int> visits;
    for (const Cell cell : cells) {
        ++visits[cell];
    }
    std::map<Cell, int> earlier;
    std::vector<QPointF> stops;
    for (const Cell cell : cells) {
        const int gaps = visits[cell] - 1;
        const double lane = std::min(widestLane, allLanes / std::max(gaps, 1));
        const double shift = .5 + (earlier[cell]++ - gaps / 2.) * lane;
        stops.emplace_back(cell.x + shift, cell.y + shift);
    }
    return stops;
}

/// Outlined in black, since it crosses red, white and blue alike.
class RoutePen {
public:
    RoutePen(QPainter& painter, int side, QColor ink) : painter_(painter), side_(side), ink_(ink) {}

    void arrow(QLineF line) const {
        const QPointF along = (line.p2() - line.p1()) / line.length() * arrowLength;
        const QPointF across = QPointF(along.y(), -along.x()) * .55;
        const QPointF tip = line.center() + along * .7;
        stroke({line, {tip - along + across, tip}, {tip - along - across, tip}});
    }

    /// Ends in a bar, at the edge of the square that is in the way.
    void bump(QPointF from, Leg leg) const {
        const QPointF way(leg.to.x - leg.from.x, leg.to.y - leg.from.y);
        const QPointF across = QPointF(way.y(), way.x()) * arrowLength;
        const QPointF wall = from + way / 2;
        stroke({{from, wall}, {wall - across, wall + across}});
    }

    void sign(QPointF place, Sprite sprite) const {
        constexpr int spriteSide = 10;
        const double radius = signRadius * side_;
        painter_.setPen(QPen(Qt::black, routeOutline * side_));
        painter_.setBrush(ink_);
        painter_.drawEllipse(place * side_, radius, radius);
        if (const int unit = static_cast<int>(radius * 1.7 / spriteSide); unit > 0) {
            drawCrisp(painter_, {place * side_, QSizeF(0, 0)},
                      paintSprite(sprite, {Qt::black}, unit));
        }
    }

private:
    void stroke(const QList<QLineF>& lines) const {
        for (const auto& [colour, width] :
             {std::pair(QColor(Qt::black), routeWidth + 2 * routeOutline), {ink_, routeWidth}}) {
            painter_.setPen(QPen(colour, std::max(width * side_, 1.), Qt::SolidLine, Qt::RoundCap));
            for (const QLineF& line : lines) {
                painter_.drawLine(line.p1() * side_, line.p2() * side_);
            }
        }
    }

    QPainter& painter_;
    int side_;
    QColor ink_;
};

} // namespace

void paintRoute(QPainter& painter, const Route& route, int side, Look look) {
    if (route.empty()) {
        return;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const RoutePen pen(painter, side, look.colour(Hue::Green, 14));
    const std::vector<QPointF> stops = stopsOf(route);
    std::vector<std::pair<QPointF, Sprite>> signs;
    auto stop = stops.begin();
    for (const Leg leg : route) {
        if (leg.kind == Leg::Kind::Flip) {
            signs.emplace_back(*stop, icons::flip);
        } else if (leg.kind == Leg::Kind::Bump) {
            pen.bump(*stop, leg);
        } else {
            pen.arrow({stop[0], stop[1]});
            ++stop;
        }
    }
    if (route.back().kind == Leg::Kind::Try) {
        signs.emplace_back(*stop, icons::help);
    }
    for (const auto& [place, sprite] : signs) {
        pen.sign(place, sprite);
    }
    painter.restore();
}

QImage paintWithRoute(const Picture& picture, const Route& route, QSize room, Look look) {
    QImage image = paintThumbnail(picture, room, look);
    QPainter painter(&image);
    paintRoute(painter, route, image.width() / picture.tiles.width(), look);
    painter.end();
    return image;
}

} // namespace flagday::ui
