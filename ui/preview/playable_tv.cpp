#include "ui/preview/playable_tv.h"

#include "ui/board/view/overlay_painter.h"
#include "ui/preview/commands.h"

#include <QMouseEvent>
#include <QPainter>

namespace flagday::ui {
namespace {

/// How long the mouse rests beside a board that goes on, before each scroll.
constexpr Millis edgeScrollDelay{400};
/// A page lays itself out more than once when the television comes, and only the last size counts.
constexpr Millis settlingTime{200};

/// -1 before the range, 1 after it, and 0 within.
int sideOf(double value, double begin, double end) {
    return static_cast<int>(value > end) - static_cast<int>(value < begin);
}

} // namespace

PlayableTv::PlayableTv(Context& context, LiveScreen& live, BoardPanel& panel)
    : TvView(context.preferences), context_(context), live_(live), panel_(panel),
      nextScroll_(context.time, [this] { scrollTowardsMouse(); }) {
    setMouseTracking(true);
    connect(&live, &LiveScreen::drawn, this, [this](const atari::Frame& frame) {
        if (frame != this->frame()) {
            setFrame(frame);
            if (!fitForDwell() && !sizeSettles_.isSet()) {
                sizeSettles_.setIn(settlingTime);
            }
            emit panel_.cellsMoved();
        }
    });
    connect(&panel.view(), &BoardView::overlayChanged, this, qOverload<>(&QWidget::update));
    panel.setAlternateView({this, [this](Cell cell) { return rectOf(cell); },
                            [this](Cell cell) { live_.reveal(cell); }});
}

void PlayableTv::paintEvent(QPaintEvent* event) {
    TvView::paintEvent(event);
    const Overlay& overlay = panel_.view().overlay();
    const QRect cells = overlay == Overlay() ? QRect() : cellsInSight();
    if (cells.isEmpty()) {
        return;
    }
    // The overlay is drawn for square tiles from the origin, and stretched onto the Atari's.
    const QRectF first = rectOf({cells.left(), cells.top()});
    const int side = std::max(qRound(first.height()), 1);
    QPainter painter(this);
    painter.translate(first.topLeft());
    painter.scale(first.width() / side, first.height() / side);
    painter.translate(-cells.topLeft() * side);
    paintOverlay(painter, overlay, panel_.picture().tiles, cells, side,
                 context_.preferences.look());
}

void PlayableTv::resizeEvent(QResizeEvent* /*event*/) {
    fitForDwell();
    sizeSettles_.setIn(settlingTime);
    emit panel_.cellsMoved();
}

bool PlayableTv::fitForDwell() {
    const QRect whole(0, 0, atari::Frame::width, atari::Frame::height);
    if (!context_.preferences.dwelling() || live_.screen() == nullptr) {
        setPart(whole);
        return true;
    }
    const auto [x, y, width, height] = live_.screen()->boardRect();
    const Size cells = panel_.picture().tiles.size();
    const double least = context_.preferences.leastDwellCell();
    const double needed =
        std::max(least * cells.width / width * whole.width() / tube().width(),
                 least * cells.height / height * whole.height() / tube().height());
    // Once it must zoom, the board fills the tube, which leaves no half of the header in sight.
    constexpr double margin = 4;
    const double filling =
        std::min(whole.width() / (width + margin), whole.height() / (height + margin));
    const double zoom = needed > 1 ? std::max(filling, 1.) : 1;
    QRect part(0, 0, qFloor(whole.width() / zoom), qFloor(whole.height() / zoom));
    const bool fits = zoom >= needed && live_.screen()->rectOf({}) &&
                      live_.screen()->rectOf({cells.width - 1, cells.height - 1});
    part.moveTo(std::clamp(x + (width - part.width()) / 2, 0, whole.width() - part.width()),
                std::clamp(y + (height - part.height()) / 2, 0, whole.height() - part.height()));
    setPart(fits ? part : whole);
    return fits;
}

void PlayableTv::followSize() {
    if (isVisible() && !fitForDwell()) {
        context_.stage.notify(
            tr("This board is too large to be played by dwell on the television."));
        // Queued, because it deletes this widget.
        QMetaObject::invokeMethod(
            &context_.preferences,
            [&preferences = context_.preferences] { preferences.set(setting::playOnTv, false); },
            Qt::QueuedConnection);
    }
}

void PlayableTv::mousePressEvent(QMouseEvent* event) {
    pointAt(cellAt(event->position()));
    panel_.takeMouse(*event, underMouse_);
}

void PlayableTv::mouseMoveEvent(QMouseEvent* event) {
    mouse_ = event->position();
    const auto cell = cellAt(mouse_);
    if (cell) {
        nextScroll_.cancel();
    } else if (!nextScroll_.isSet()) {
        nextScroll_.setIn(edgeScrollDelay);
    }
    mousePressEvent(event);
}

void PlayableTv::mouseReleaseEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

void PlayableTv::leaveEvent(QEvent* /*event*/) {
    nextScroll_.cancel();
    pointAt(std::nullopt);
}

void PlayableTv::wheelEvent(QWheelEvent* event) {
    const QPoint turn = event->angleDelta();
    const bool across = std::abs(turn.x()) > std::abs(turn.y());
    wheelRemainder_ += across ? turn.x() : turn.y();
    if (std::abs(wheelRemainder_) >= QWheelEvent::DefaultDeltasPerStep) {
        const int way = std::exchange(wheelRemainder_, 0) > 0 ? -1 : 1;
        across || event->modifiers().testFlag(Qt::ShiftModifier) ? scroll(way, 0) : scroll(0, way);
    }
}

QRectF PlayableTv::rectOf(Cell cell) const {
    const auto rect = live_.screen() != nullptr ? live_.screen()->rectOf(cell) : std::nullopt;
    return rect ? fromFrame().mapRect(QRectF(rect->x, rect->y, rect->width, rect->height))
                : QRectF();
}

std::optional<Cell> PlayableTv::cellAt(QPointF point) const {
    const QPointF place = fromFrame().inverted().map(point);
    return live_.screen() != nullptr ? live_.screen()->cellAt(qFloor(place.x()), qFloor(place.y()))
                                     : std::nullopt;
}

QRect PlayableTv::cellsInSight() const {
    QRect cells;
    for (const Cell cell : panel_.view().picture().tiles.cells()) {
        if (live_.screen() != nullptr && live_.screen()->rectOf(cell)) {
            cells |= QRect(cell.x, cell.y, 1, 1);
        }
    }
    return cells;
}

void PlayableTv::pointAt(std::optional<Cell> cell) {
    underMouse_ = cell;
    live_.setUnderMouse(cell);
}

void PlayableTv::scroll(int right, int down) {
    const QRect cells = cellsInSight();
    const auto beyond = [](int way, int first, int last) {
        return way < 0 ? first - 1 : way > 0 ? last + 1 : (first + last) / 2;
    };
    live_.reveal(
        {beyond(right, cells.left(), cells.right()), beyond(down, cells.top(), cells.bottom())});
}

void PlayableTv::scrollTowardsMouse() {
    const QRect cells = cellsInSight();
    const QRectF board =
        rectOf({cells.left(), cells.top()}) | rectOf({cells.right(), cells.bottom()});
    scroll(sideOf(mouse_.x(), board.left(), board.right()), 0);
    scroll(0, sideOf(mouse_.y(), board.top(), board.bottom()));
    if (cellsInSight() != cells) {
        nextScroll_.setIn(edgeScrollDelay);
    }
}

} // namespace flagday::ui
