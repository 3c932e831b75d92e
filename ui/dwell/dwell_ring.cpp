#include "ui/dwell/dwell_ring.h"

#include "ui/kit/controls/widgets.h"

#include <QPainter>

namespace flagday::ui {

DwellRing::DwellRing(QWidget& window) : QWidget(&window) {
    setObjectName("dwellRing");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void DwellRing::showOn(QRect target, double progress) {
    progress_ = progress;
    setGeometry(target);
    raise();
    show();
    update();
}

void DwellRing::paintEvent(QPaintEvent* /*event*/) {
    constexpr int quarterTurn = 90 * 16;
    const QColor green(0x4dff66);
    const double radius = std::min<double>(std::min(width(), height()) * .3, ems(1));
    const QRectF ring(QRectF(rect()).center() - QPointF(radius, radius), QSizeF(2, 2) * radius);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::black, radius * .4 + 3));
    painter.drawEllipse(ring);
    painter.setPen(QPen(green, radius * .4, Qt::SolidLine, Qt::FlatCap));
    painter.drawArc(ring, quarterTurn, -qRound(4 * quarterTurn * progress_));
    for (const QPen& pen : {QPen(Qt::black, 4), QPen(green, 2)}) {
        painter.setPen(pen);
        painter.drawRoundedRect(rect().adjusted(2, 2, -2, -2), 4, 4);
    }
}

} // namespace flagday::ui
