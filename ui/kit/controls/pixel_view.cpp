#include "ui/kit/controls/pixel_view.h"

#include "ui/art/sprite.h"
#include "ui/kit/controls/widgets.h"

#include <QPainter>

namespace flagday::ui {

PixelView::PixelView(QSizeF leastSizeInEms, Painter painter)
    : leastSizeInEms_(leastSizeInEms), painter_(std::move(painter)) {
    forgetting_.setSingleShot(true);
    connect(&forgetting_, &QTimer::timeout, this, &PixelView::forgetImage);
}

QSize PixelView::sizeHint() const {
    return {ems(leastSizeInEms_.width()), ems(leastSizeInEms_.height())};
}

void PixelView::setPainter(Painter painter) {
    painter_ = std::move(painter);
    forgetImage();
    update();
}

void PixelView::paintWith(Preferences& preferences,
                          const std::function<QImage(QSize, Look)>& painter) {
    const auto follow = [this, &preferences, painter] {
        setPainter(
            [painter, look = preferences.look()](QSize room) { return painter(room, look); });
    };
    connect(&preferences, &Preferences::changed, this, follow);
    follow();
}

void PixelView::paintEvent(QPaintEvent* /*event*/) {
    if (const QSize room = size() * devicePixelRatio(); room != drawnFor_) {
        image_ = painter_(room);
        drawnFor_ = room;
    }
    QPainter painter(this);
    drawCrisp(painter, rect(), image_);
    forgetting_.start(imageKeptFor);
}

void PixelView::forgetImage() {
    image_ = {};
    drawnFor_ = {};
}

} // namespace flagday::ui
