#include "ui/play/replay/pointer_path.h"

#include <QPainter>

namespace flagday::ui {

PointerPath::PointerPath(const BoardPanel& board) : board_(board) {
    setObjectName("pointerPath");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(&board, &BoardPanel::cellsMoved, this, [this] { update(); });
}

void PointerPath::follow(std::span<const TracePoint> points, Millis now) {
    constexpr Millis tail{900};
    constexpr std::size_t mostPoints = 400;
    const auto recent = static_cast<std::size_t>(
        points.end() - std::ranges::lower_bound(points, now - tail, {}, &TracePoint::at));
    // One more, so that a pointer at rest still shows.
    points_ = points.last(std::min({recent + 1, points.size(), mostPoints}));
    const double margin = cellSide();
    const QRect covered =
        line().boundingRect().adjusted(-margin, -margin, margin, margin).toAlignedRect();
    update(std::exchange(painted_, covered) | covered);
}

QPolygonF PointerPath::line() const {
    const QRectF first = board_.rectOf({});
    QPolygonF line;
    for (const TracePoint& point : points_) {
        line << first.topLeft() + QPointF((point.place.x + .5) * first.width(),
                                          (point.place.y + .5) * first.height()) /
                                      FinePlace::perCell;
    }
    return line;
}

/// Light on dark, so that it shows on any tile. A click is a dot, and one that did nothing a ring.
void PointerPath::paintEvent(QPaintEvent* /*event*/) {
    const QPolygonF path = line();
    const double width = std::max(cellSide() / 14, 1.5);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [colour, weight] : {std::pair(QColor(0, 0, 0, 150), 2.), {Qt::white, 1.}}) {
        painter.setPen(QPen(colour, width * weight, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(path);
        for (int index = 0; index < path.size(); ++index) {
            if (const Input input = points_[index].input; input >= Input::Click) {
                const double radius = width * (input == Input::Click ? 1.6 : 3);
                painter.setBrush(input == Input::Click ? QBrush(colour) : QBrush());
                painter.drawEllipse(path[index], radius, radius);
            }
        }
    }
}

} // namespace flagday::ui
