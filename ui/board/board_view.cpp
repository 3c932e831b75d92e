#include "ui/board/board_view.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScrollBar>

namespace flagday::ui {
namespace {

// Sides of a tile, in logical pixels.
constexpr int smallestReadableSide = 12;
constexpr int sideWhenScrolling = 24;
constexpr int largestSide = 128;
constexpr double zoomFactor = 1.25;

} // namespace

std::optional<MouseButton> buttonOf(const QMouseEvent* event) {
    switch (event->button()) {
    case Qt::LeftButton: return MouseButton::Left;
    case Qt::RightButton: return MouseButton::Right;
    case Qt::MiddleButton: return MouseButton::Middle;
    default: return std::nullopt;
    }
}

BoardView::BoardView() : item_(new BoardItem) {
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    scene()->addItem(item_);
    setFrameShape(NoFrame);
    setBackgroundBrush(palette().window());
    setAcceptDrops(false);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setTransformationAnchor(NoAnchor);
    setAccessibleName(tr("Board"));
    viewport()->setMouseTracking(true);
}

void BoardView::setPicture(Picture picture) {
    const bool resized = picture.tiles.size() != this->picture().tiles.size();
    const bool cursorMoved = picture.cursor != this->picture().cursor;
    item_->setPicture(std::move(picture));
    if (resized) {
        layOut();
    }
    // Scrolling under a mouse that moved the cursor would move the cursor again.
    const Picture& shown = this->picture();
    if ((resized || cursorMoved) && shown.cursor != underMouse_ && shown.pointer != Pointer::None) {
        reveal(shown.cursor);
    }
    emit pictureChanged();
}

void BoardView::setOverlay(Overlay overlay) {
    if (overlay != this->overlay()) {
        item_->setOverlay(std::move(overlay));
        emit overlayChanged();
    }
}

void BoardView::setLook(Look look) {
    look_ = look;
    item_->setTiles(tileSide(), look);
}

void BoardView::zoom(int steps) {
    const QPointF cursor = rectOf(picture().cursor).center();
    const QRectF visible = viewport()->rect();
    zoomAround(steps, visible.contains(cursor) ? cursor : visible.center());
}

void BoardView::zoomToFit() {
    sizing_ = Sizing::Whole;
    layOut();
}

QRectF BoardView::rectOf(Cell cell) const {
    return viewportTransform().mapRect(QRectF(item_->rectOf(cell)));
}

std::optional<Cell> BoardView::cellAt(QPointF point) const {
    const QPointF place = viewportTransform().inverted().map(point) / tileSide();
    const Cell cell{qFloor(place.x()), qFloor(place.y())};
    const bool inSight = QRectF(viewport()->rect()).contains(point);
    return inSight && picture().tiles.contains(cell) ? std::optional(cell) : std::nullopt;
}

void BoardView::reveal(Cell cell) {
    const int margin = std::min(qRound(2 * tileSide() / devicePixelRatio()), height() / 4);
    ensureVisible(item_->rectOf(cell), margin, margin);
}

void BoardView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    const int before = tileSide();
    layOut();
    if (tileSide() != before || !event->oldSize().isValid()) {
        reveal(picture().cursor);
    }
}

void BoardView::paintEvent(QPaintEvent* event) {
    // Qt 6.4 sends no event when the window moves to a screen of another scale.
    if (laidOutRatio_ != devicePixelRatio()) {
        layOut();
    }
    QGraphicsView::paintEvent(event);
}

void BoardView::scrollContentsBy(int dx, int dy) {
    QGraphicsView::scrollContentsBy(dx, dy);
    emit cellsMoved();
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    const bool veiled = picture().header.status == Status::Paused;
    lastPressInSight_ = veiled ? std::nullopt : std::optional(event->timestamp());
    if (event->buttons() == event->button()) {
        // A release can be lost to a prompt or to another window.
        gesture_ = {};
    }
    if (const auto button = buttonOf(event)) {
        underMouse_ = cellAt(event->position());
        emit acted(gesture_.press(*button, underMouse_));
    }
}

void BoardView::mouseDoubleClickEvent(QMouseEvent* event) {
    // The second half of a double click on Play or Resume must not dig what appears under it.
    const auto interval = static_cast<quint64>(QApplication::doubleClickInterval());
    if (lastPressInSight_ && event->timestamp() - *lastPressInSight_ <= interval) {
        mousePressEvent(event);
    }
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton) {
        gesture_ = {};
    }
    const auto cell = cellAt(event->position());
    if (std::exchange(underMouse_, cell) != cell) {
        emit acted(gesture_.move(cell));
    }
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
    if (const auto button = buttonOf(event)) {
        emit acted(gesture_.release(*button, cellAt(event->position())));
    }
}

void BoardView::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        QGraphicsView::wheelEvent(event);
        return;
    }
    wheelRemainder_ += event->angleDelta().y();
    const auto [steps, remainder] = std::div(wheelRemainder_, QWheelEvent::DefaultDeltasPerStep);
    wheelRemainder_ = remainder;
    if (steps != 0) {
        zoomAround(steps, event->position());
    }
}

int BoardView::fittingSide() const {
    // Two pixels are spared, or rounding at a fractional scale would bring up scroll bars.
    const QSize room = (maximumViewportSize() - QSize(2, 2)) * devicePixelRatio();
    const auto [columns, rows] = picture().tiles.size();
    return std::min(room.width() / std::max(columns, 1), room.height() / std::max(rows, 1));
}

void BoardView::layOut() {
    const double ratio = laidOutRatio_ = devicePixelRatio();
    int side = sizing_ == Sizing::Zoomed ? qRound(zoomedSide_ * ratio) : fittingSide();
    if (sizing_ == Sizing::Readable && side < smallestReadableSide * ratio) {
        side = qRound(sideWhenScrolling * ratio);
    }
    item_->setTiles(std::clamp(side, 1, qRound(largestSide * ratio)), look_);
    setTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    setSceneRect(item_->boundingRect());
    emit cellsMoved();
}

void BoardView::zoomAround(int steps, QPointF anchor) {
    const int before = tileSide();
    const QPointF place = viewportTransform().inverted().map(anchor) / before;
    const int scaled = qRound(before * std::pow(zoomFactor, steps));
    sizing_ = Sizing::Zoomed;
    zoomedSide_ = std::max(scaled == before ? before + steps : scaled, 2) / devicePixelRatio();
    layOut();
    const QPoint drift = (viewportTransform().map(place * tileSide()) - anchor).toPoint();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + drift.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + drift.y());
}

} // namespace flagday::ui
