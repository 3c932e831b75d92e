#include "ui/board/view/motion.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace flagday::ui {

namespace {

using std::numbers::pi;

/// In the order of Kind. Only a burst, which a mine sets off, may last over a quarter of a second.
constexpr std::array motionTimes{Millis(120), Millis(180), Millis(240), Millis(240), Millis(560)};
/// So that the first frame already shows something.
constexpr Millis motionHeadStart{12};
/// The share of a wave's or a ripple's time for which any one cell is in it.
constexpr double frontShare = .55;
constexpr int burstRadius = 4;

QRect cellsNear(Cell cell, int distance) {
    return QRect(cell.x, cell.y, 1, 1).adjusted(-distance, -distance, distance, distance);
}

double distanceBetween(Cell one, QPoint other) {
    const QPoint way = other - QPoint(one.x, one.y);
    return std::sqrt(QPoint::dotProduct(way, way));
}

QRect changedCells(const Grid<Tile>& before, const Grid<Tile>& after) {
    QPoint first(after.width(), after.height());
    QPoint last(-1, -1);
    for (const Cell cell : after.cells()) {
        if (before[cell] != after[cell]) {
            first = {std::min(first.x(), cell.x), std::min(first.y(), cell.y)};
            last = {std::max(last.x(), cell.x), cell.y};
        }
    }
    return {first, last};
}

} // namespace

std::optional<Motion> Motion::of(Move move, const Picture& before, const Picture& after,
                                 bool hiddenFlip, Millis now) {
    const Grid<Tile>& tiles = after.tiles;
    if (before.tiles.size() != tiles.size() || !isGameMove(move.kind)) {
        return std::nullopt;
    }
    if (move.kind == MoveKind::Try) {
        return Motion(after.cursor == move.cell ? Kind::Hop : Kind::Recoil, before.cursor,
                      move.cell, cellsNear(after.cursor, 2), now);
    }
    if (const auto mine = std::ranges::find(tiles, Tile::Exploded); mine != tiles.end()) {
        const Cell cell = tiles.size().cellAt(static_cast<int>(mine - tiles.begin()));
        return Motion(Kind::Burst, cell, cell, cellsNear(cell, burstRadius + 1), now);
    }
    if (after.header.slips > before.header.slips) {
        return Motion(Kind::Burst, move.cell, move.cell, cellsNear(move.cell, burstRadius + 1),
                      now);
    }
    const bool flip = move.kind == MoveKind::Flip;
    const QRect cells =
        flip ? QRect(0, 0, tiles.width(), tiles.height()) : changedCells(before.tiles, tiles);
    if (cells.width() <= 1 && cells.height() <= 1) {
        return std::nullopt;
    }
    const Cell origin = flip ? after.cursor : move.cell;
    Motion spreading(flip ? Kind::Wave : Kind::Ripple, origin, origin, cells, now);
    spreading.before_ = before.tiles;
    spreading.hiddenFlip_ = hiddenFlip;
    for (const QPoint corner :
         {cells.topLeft(), cells.topRight(), cells.bottomLeft(), cells.bottomRight()}) {
        spreading.reach_ = std::max(spreading.reach_, distanceBetween(origin, corner));
    }
    return spreading;
}

bool Motion::advance(Millis now) {
    progress_ = std::chrono::duration<double>(now - began_ + motionHeadStart) /
                motionTimes.at(static_cast<std::size_t>(kind_));
    return progress_ < 1;
}

QPointF Motion::playerOffset() const {
    const QPointF way(to_.x - from_.x, to_.y - from_.y);
    const double arc = std::sin(progress_ * pi);
    if (kind_ == Kind::Hop) {
        return -way * std::pow(1 - progress_, 2) - QPointF(0, arc * .18);
    }
    return kind_ == Kind::Recoil ? way * std::sin(std::sqrt(progress_) * pi) * .28 : QPointF();
}

void Motion::paint(QPainter& painter, const TileSet& tiles, const Grid<Tile>& shown,
                   QRect cells) const {
    cells &= cells_;
    if (cells.isEmpty()) {
        return;
    }
    switch (kind_) {
    case Kind::Hop: break;
    case Kind::Recoil:
        painter.fillRect(tiles.rectOf({to_.x, to_.y, 1, 1}),
                         QColor::fromRgbF(1, 1, 1, static_cast<float>(.35 * (1 - progress_))));
        break;
    case Kind::Wave: paintWave(painter, tiles, shown, cells); break;
    case Kind::Ripple: paintRipple(painter, tiles, shown, cells); break;
    case Kind::Burst: paintBurst(painter, tiles); break;
    }
}

double Motion::phaseAt(Cell cell) const {
    const double delay =
        (1 - frontShare) * (distanceBetween(cell, {from_.x, from_.y}) - 1) / reach_;
    return std::clamp((progress_ - delay) / frontShare, 0., 1.);
}

void Motion::paintWave(QPainter& painter, const TileSet& tiles, const Grid<Tile>& shown,
                       QRect cells) const {
    const int side = tiles.side();
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            const Cell cell{x, y};
            const double phase = phaseAt(cell);
            if (phase == 1 || cell == from_ || (before_[cell] == Tile::White && !hiddenFlip_)) {
                continue;
            }
            const QRect place(x * side, y * side, side, side);
            const int inset = qRound(side * (1 - std::abs(std::cos(phase * pi))) / 2);
            painter.fillRect(place, tiles.look().colour(Hue::Grey, 3));
            painter.drawImage(place.adjusted(inset, 0, -inset, 0),
                              tiles.image(phase < .5 ? before_[cell] : shown[cell]));
        }
    }
}

/// A wash that never hides a number: a fast player is reading them already.
void Motion::paintRipple(QPainter& painter, const TileSet& tiles, const Grid<Tile>& shown,
                         QRect cells) const {
    const QRgb crest = tiles.look().colour(Hue::Sky, 11).rgb();
    QImage wash(cells.size(), QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < wash.height(); ++y) {
        auto* pixel = reinterpret_cast<QRgb*>(wash.scanLine(y));
        for (int x = 0; x < wash.width(); ++x) {
            const Cell cell{cells.left() + x, cells.top() + y};
            const double phase = isOpen(shown[cell]) && !isOpen(before_[cell]) ? phaseAt(cell) : 1;
            const auto alpha = static_cast<int>(110 * (1 - phase) * std::min(.5 + 4 * phase, 1.25));
            pixel[x] = qPremultiply(qRgba(qRed(crest), qGreen(crest), qBlue(crest), alpha));
        }
    }
    painter.drawImage(tiles.rectOf(cells), wash);
}

void Motion::paintBurst(QPainter& painter, const TileSet& tiles) const {
    constexpr int sparks = 42;
    constexpr double goldenAngle = 2.4;
    const std::array colours{tiles.look().colour(Hue::Yellow, 15),
                             tiles.look().colour(Hue::Gold, 12), tiles.look().colour(Hue::Red, 9)};
    const double side = tiles.side();
    const QPointF centre = QPointF(from_.x + .5, from_.y + .5) * side;
    const double spread = burstRadius * side * (1 - std::pow(1 - progress_, 3));
    const double size = side * .4 * (1 - progress_);
    for (int spark = 1; spark <= sparks; ++spark) {
        const QPointF place =
            centre + QPointF(std::cos(spark * goldenAngle), std::sin(spark * goldenAngle)) *
                         spread * std::sqrt(1. * spark / sparks);
        painter.fillRect(QRectF(place - QPointF(size, size) / 2, QSizeF(size, size)).toRect(),
                         colours.at(spark * colours.size() / (sparks + 1)));
    }
}

} // namespace flagday::ui
