#include "ui/preview/tv_view.h"

#include "ui/art/sprite.h"
#include "ui/preview/cabinet.h"

#include <QPaintEvent>
#include <QPainter>

namespace flagday::ui {

TvView::TvView(Preferences& preferences)
    : preferences_(preferences), television_(televisionOf(preferences)) {
    setAccessibleName(tr("Atari screen"));
    setAutoFillBackground(true);
    connect(&preferences, &Preferences::changed, this, [this] {
        const atari::Television chosen = televisionOf(preferences_);
        if (std::exchange(television_, chosen) != chosen) {
            image_ = {};
            updateGeometry();
            update();
        }
    });
}

void TvView::setFrame(const atari::Frame& frame) {
    if (frame != frame_) {
        frame_ = frame;
        image_ = {};
        update(tube().toAlignedRect());
    }
}

void TvView::setPart(QRect part) {
    if (std::exchange(part_, part) != part) {
        image_ = {};
        update();
    }
}

QTransform TvView::fromFrame() const {
    const QRectF place = tube();
    return QTransform::fromTranslate(place.left(), place.top())
        .scale(place.width() / part_.width(), place.height() / part_.height())
        .translate(-part_.left(), -part_.top());
}

QSize TvView::sizeHint() const {
    // One pixel is spared for the rounding of the width.
    const int lines =
        atari::Frame::height * (window()->height() >= 4 * atari::Frame::height ? 2 : 1);
    return tubeSize(atari::Tv::Pal, lines).grownBy(cabinetMargins) + QSize(1, 0);
}

QSize TvView::minimumSizeHint() const {
    return tubeSize(atari::Tv::Pal, atari::Frame::height / 2).grownBy(cabinetMargins);
}

int TvView::heightForWidth(int width) const {
    const QSize room(width - cabinetMargins.left() - cabinetMargins.right(), window()->height());
    const double ratio = devicePixelRatio();
    return (fittingTubeSize(television_.tv, room * ratio) / ratio).grownBy(cabinetMargins).height();
}

QRectF TvView::tube() const {
    const double ratio = devicePixelRatio();
    const QRect room = rect().marginsRemoved(cabinetMargins);
    const QSizeF size = QSizeF(fittingTubeSize(television_.tv, room.size() * ratio)) / ratio;
    const QSize spare = room.size() - size.toSize();
    const int aerial = spare.height() >= aerialHeight ? aerialHeight : 0;
    return {room.topLeft() + QPoint(spare.width() / 2, (spare.height() + aerial) / 2), size};
}

bool TvView::event(QEvent* event) {
    const bool pressed =
        event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    if (pressed && badgeOf(tube()).contains(static_cast<QMouseEvent*>(event)->position())) {
        preferences_.set(setting::tv, 1 - preferences_.get(setting::tv));
        return true;
    }
    return QWidget::event(event);
}

void TvView::paintEvent(QPaintEvent* event) {
    const QRectF place = tube();
    if (const QSize pixels = (place.size() * devicePixelRatio()).toSize();
        image_.size() != pixels) {
        image_ = tubeImage(frame_, television_, pixels, part_);
    }
    QPainter painter(this);
    if (!place.contains(event->rect())) {
        paintCabinet(painter, place, look());
    }
    drawCrisp(painter, place, image_);
    paintTubeCorners(painter, place);
}

} // namespace flagday::ui
