#include "ui/preview/inspector/beam_view.h"

#include <QMouseEvent>
#include <QPainter>

namespace flagday::ui {

void BeamView::setLines(int chosen, std::vector<int> interrupted) {
    chosen_ = chosen;
    interrupted_ = std::move(interrupted);
    update();
}

void BeamView::setSpotlit(std::vector<int> lines) {
    spotlit_ = std::move(lines);
    update();
}

void BeamView::paintEvent(QPaintEvent* event) {
    TvView::paintEvent(event);
    QPainter painter(this);
    for (int line = atari::firstPictureLine; line < atari::verticalBlankLine; ++line) {
        const QRectF row = rectOf(line);
        if (std::ranges::binary_search(spotlit_, line)) {
            painter.fillRect(QRectF(row.right() - 6, row.top(), 6, row.height()), Qt::white);
        } else if (!spotlit_.empty()) {
            painter.fillRect(row, QColor(0, 0, 0, 150));
        }
    }
    for (const int line : interrupted_) {
        const QRectF row = rectOf(line);
        painter.fillRect(QRectF(row.left() - 6, row.top(), 12, std::max(row.height(), 2.)),
                         palette().link());
    }
    // The line itself stays clear, between two faint ones.
    // A line of the vertical blank is marked just outside the picture.
    const QRectF row =
        rectOf(std::clamp(chosen_, atari::firstPictureLine - 1, atari::verticalBlankLine));
    for (const double y : {row.top() - 1, row.bottom()}) {
        painter.fillRect(QRectF(row.left(), y, row.width(), 1), QColor(255, 255, 255, 130));
    }
    const QPointF tip(row.right() - 2, row.center().y());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    painter.drawPolygon(QPolygonF({tip, tip + QPointF(12, -7), tip + QPointF(12, 7)}));
}

void BeamView::mousePressEvent(QMouseEvent* event) {
    const int row = qFloor(fromFrame().inverted().map(event->position()).y());
    emit lineChosen(std::clamp(row, 0, atari::Frame::height - 1) + atari::firstPictureLine);
}

void BeamView::mouseMoveEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

QRectF BeamView::rectOf(int line) const {
    return fromFrame().mapRect(QRectF(0, line - atari::firstPictureLine, atari::Frame::width, 1));
}

} // namespace flagday::ui
