#include "ui/kit/pixel_view.h"

#include "ui/art/sprite.h"

#include <QPainter>

namespace flagday::ui {

PixelView::PixelView(QSize hint, Painter painter) : hint_(hint), painter_(std::move(painter)) {}

void PixelView::setPainter(Painter painter) {
    painter_ = std::move(painter);
    drawnFor_ = {};
    update();
}

void PixelView::paintEvent(QPaintEvent* /*event*/) {
    if (const QSize room = size() * devicePixelRatio(); room != drawnFor_) {
        image_ = painter_(room);
        drawnFor_ = room;
    }
    QPainter painter(this);
    drawCrisp(painter, rect(), image_);
}

} // namespace flagday::ui
