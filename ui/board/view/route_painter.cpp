#include "ui/board/view/route_painter.h"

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

/// A longer route crosses itself too often for a bold line.
constexpr std::size_t longestBoldRoute = 12;
constexpr double fineWeight = .65;

/// Each flip changes the ink, so that the eye can follow one stretch through the others.
constexpr std::array stretchHues{Hue::Green, Hue::Gold, Hue::Teal, Hue::Pink};

/// Where the walker stands at the start and after each step. Lanes lie along the diagonal, which
/// parts them both across and down.
std::vector<QPointF> stopsOf(const Route& route) {
    std::vector<Cell> cells{route.front().from};
    for (const RouteStep leg : route) {
        if (leg.kind == RouteStep::Kind::Step || leg.kind == RouteStep::Kind::Try) {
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
    RoutePen(QPainter& painter, int side, double weight, QColor ink)
        : painter_(painter), side_(side), weight_(weight), ink_(ink) {}

    void arrow(QLineF line) const {
        const QPointF along = (line.p2() - line.p1()) / line.length() * arrowLength * weight_;
        const QPointF across = QPointF(along.y(), -along.x()) * .55;
        const QPointF tip = line.center() + along * .7;
        stroke({line, {tip - along + across, tip}, {tip - along - across, tip}});
    }

    /// Ends in a bar, at the edge of the square that is in the way.
    void bump(QPointF from, RouteStep leg) const {
        const QPointF way(leg.to.x - leg.from.x, leg.to.y - leg.from.y);
        const QPointF across = QPointF(way.y(), way.x()) * arrowLength;
        const QPointF wall = from + way / 2;
        stroke({{from, wall}, {wall - across, wall + across}});
    }

    void sign(QPointF place, Sprite sprite) const {
        constexpr int spriteSide = 10;
        const double radius = signRadius * side_ * weight_;
        painter_.setPen(QPen(Qt::black, routeOutline * side_ * weight_));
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
            painter_.setPen(
                QPen(colour, std::max(width * side_ * weight_, 1.), Qt::SolidLine, Qt::RoundCap));
            for (const QLineF& line : lines) {
                painter_.drawLine(line.p1() * side_, line.p2() * side_);
            }
        }
    }

    QPainter& painter_;
    int side_;
    double weight_;
    QColor ink_;
};

} // namespace

void paintRoute(QPainter& painter, const Route& route, int side, Look look) {
    if (route.empty()) {
        return;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const auto penAfter = [&](std::size_t flips) {
        return RoutePen(painter, side, route.size() > longestBoldRoute ? fineWeight : 1,
                        look.colour(stretchHues[flips % stretchHues.size()], 14));
    };
    const std::vector<QPointF> stops = stopsOf(route);
    std::vector<QPointF> flips;
    int flipsHere = 0;
    auto stop = stops.begin();
    for (const RouteStep leg : route) {
        if (leg.kind == RouteStep::Kind::Flip) {
            // Flips in a row are stacked like coins.
            flips.push_back(*stop + QPointF(1, -1) * signRadius * std::min(flipsHere++, 3) / 3);
        } else if (leg.kind == RouteStep::Kind::Bump) {
            penAfter(flips.size()).bump(*stop, leg);
        } else {
            penAfter(flips.size()).arrow({stop[0], stop[1]});
            ++stop;
            flipsHere = 0;
        }
    }
    for (std::size_t flip = 0; flip < flips.size(); ++flip) {
        penAfter(flip + 1).sign(flips[flip], icons::flip);
    }
    if (route.back().kind == RouteStep::Kind::Try) {
        penAfter(flips.size()).sign(*stop, icons::help);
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
