#include "ui/board/view/board_view.h"

#include "ui/board/view/minimap.h"
#include "ui/kit/controls/widgets.h"
#include "ui/wording/advice.h"
#include "ui/wording/cells.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScrollBar>

namespace flagday::ui {
namespace {

// Sides of a tile, in logical pixels.
constexpr int smallestReadableSide = 12;
constexpr int sideWhenScrolling = 24;
constexpr double zoomFactor = 1.25;
constexpr double minimapSideInEms = 9;

/// A small board gets larger tiles, but a tile to be aimed at quickly is never huge.
int usualSide(Size board) {
    return ems(std::clamp(30. / std::max({board.width, board.height, 1}), 3.4, 7.5));
}

} // namespace

BoardView::BoardView() : item_(new BoardItem), minimap_(new Minimap(*this, *item_)) {
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    scene()->addItem(item_);
    setFrameShape(NoFrame);
    viewport()->setBackgroundRole(QPalette::Window);
    setAcceptDrops(false);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setTransformationAnchor(NoAnchor);
    setAccessibleName(tr("Board"));
    viewport()->setMouseTracking(true);
}

void BoardView::setPicture(Picture picture, std::optional<Grid<Tile>> held) {
    const bool resized = picture.tiles.size() != this->picture().tiles.size();
    const bool cursorMoved = picture.cursor != this->picture().cursor;
    if (minimap_->isVisible() && held.value_or(picture.tiles) != item_->paintedTiles()) {
        minimap_->update();
    }
    item_->setPicture(std::move(picture), std::move(held));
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

QString BoardView::nameOf(Cell cell) const {
    QStringList parts{wording::cellName(picture(), cell)};
    if (const Grid<double>& odds = overlay().odds; odds.contains(cell) && odds[cell] >= 0) {
        parts << tr("%L1% chance of a mine").arg(percentOf(odds[cell]));
    }
    const std::array tones{tr("lit"), tr("recommended"), tr("must be a mine"), tr("would be safe"),
                           tr("would be a mine")};
    for (const catalog::Tip::Group& group : overlay().groups) {
        if (std::ranges::count(group.cells, cell) > 0) {
            parts << wording::describe(group);
        }
    }
    for (const Overlay::Mark mark : overlay().marks) {
        if (mark.cell == cell) {
            parts << tones.at(static_cast<std::size_t>(mark.tone));
        }
    }
    return (remarks_ ? parts + remarks_(cell) : parts).join(", ");
}

void BoardView::setLeastSide(int side) {
    if (std::exchange(leastSide_, side) != side) {
        layOut();
    }
}

void BoardView::setZoom(Zoom zoom) {
    zoom_ = zoom;
    layOut();
}

void BoardView::zoom(int steps) {
    const QPointF cursor = rectOf(picture().cursor).center();
    const QRectF visible = viewport()->rect();
    zoomAround(steps, visible.contains(cursor) ? cursor : visible.center());
}

void BoardView::zoomToFit() {
    whole_ = true;
    setZoom({Zoom::largestSide});
    emit zoomed(zoom_);
}

int BoardView::wantedWidth() const {
    const int side = sideFor({std::numeric_limits<short>::max(), room().height()});
    return qCeil(side * picture().tiles.width() / devicePixelRatio()) + 2;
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
    if (!event->oldSize().isValid()) {
        centerOn(item_->rectOf(picture().cursor).center());
    } else if (tileSide() != before) {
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
    minimap_->update();
    emit cellsMoved();
}

bool BoardView::viewportEvent(QEvent* event) {
    if (const auto* mouse = dynamic_cast<QMouseEvent*>(event)) {
        underMouse_ = pans(*mouse) ? std::nullopt : cellAt(mouse->position());
        emit moused(*mouse, underMouse_);
        return true;
    }
    return QGraphicsView::viewportEvent(event);
}

void BoardView::wheelEvent(QWheelEvent* event) {
    const QPointF notches = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        double steps = 0;
        unspentZoom_ = std::modf(unspentZoom_ + notches.y(), &steps);
        if (steps != 0) {
            zoomAround(static_cast<int>(steps), event->position());
        }
        return;
    }
    // A touchpad moves both ways at once, of which Qt would follow only the greater.
    const QPoint distance =
        event->pixelDelta().isNull() ? (notches * ems(5)).toPoint() : event->pixelDelta();
    scrollBy(event->modifiers().testFlag(Qt::ShiftModifier) ? -distance.transposed() : -distance);
}

/// In device pixels. Two are spared, or rounding at a fractional scale would bring up scroll bars.
QSize BoardView::room() const {
    return (size() - QSize(2, 2)) * devicePixelRatio();
}

int BoardView::sideFor(QSize room) const {
    const double ratio = devicePixelRatio();
    const auto [columns, rows] = picture().tiles.size();
    const double wanted = ratio * (zoom_.side > 0 ? zoom_.side : usualSide(picture().tiles.size()));
    const double fitting =
        std::min(room.width() / std::max(columns, 1), room.height() / std::max(rows, 1));
    const bool readable = whole_ || fitting >= smallestReadableSide * ratio;
    const double side =
        zoom_.scrolls ? wanted : std::min(wanted, readable ? fitting : sideWhenScrolling * ratio);
    return std::max({qRound(side), whole_ ? 0 : qRound(leastSide_ * ratio), 1});
}

bool BoardView::scrolls() const {
    const QSize board = item_->boundingRect().size().toSize();
    return board.boundedTo(room()) != board;
}

void BoardView::layOut() {
    const double ratio = laidOutRatio_ = devicePixelRatio();
    item_->setTiles(sideFor(room()), look_);
    setTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    setSceneRect(item_->boundingRect());

    minimap_->setVisible(scrolls());
    minimap_->fitIn(std::min(ems(minimapSideInEms), width() / 5));
    const QMargins margins(0, 0, scrolls() ? minimap_->width() + ems(.6) : 0, 0);
    if (margins != viewportMargins()) {
        setViewportMargins(margins);
    }
    minimap_->move(viewport()->width() + ems(.3), 0);
    emit laidOut();
    emit cellsMoved();
}

void BoardView::zoomAround(int steps, QPointF anchor) {
    const int before = tileSide();
    const QPointF place = viewportTransform().inverted().map(anchor) / before;
    const int scaled = qRound(before * std::pow(zoomFactor, steps));
    const double side =
        std::max(scaled == before ? before + steps : scaled, 2) / devicePixelRatio();
    setZoom({std::min<double>(side, Zoom::largestSide), true});
    whole_ = !scrolls();
    zoom_.scrolls = scrolls();
    scrollBy((viewportTransform().map(place * tileSide()) - anchor).toPoint());
    emit zoomed(zoom_);
}

void BoardView::scrollBy(QPoint distance) {
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + distance.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + distance.y());
}

/// The middle button chords until it is dragged over a board that scrolls.
bool BoardView::pans(const QMouseEvent& event) {
    if (event.type() == QEvent::MouseMove && event.buttons() == Qt::MiddleButton && scrolls()) {
        const QPoint dragged = event.pos() - grabbed_;
        panning_ |= dragged.manhattanLength() >= QApplication::startDragDistance();
        if (panning_) {
            scrollBy(-dragged);
            grabbed_ = event.pos();
        }
        return panning_;
    }
    grabbed_ = event.pos();
    return std::exchange(panning_, false);
}

} // namespace flagday::ui
