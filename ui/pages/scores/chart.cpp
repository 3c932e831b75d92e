#include "ui/pages/scores/chart.h"

#include "ui/kit/controls/widgets.h"

#include <QPainter>

namespace flagday::ui {
namespace {

/// Of all that is drawn, but for the highest twentieth of the dots: one game that was left running
/// must not flatten the rest.
QRectF rangeOf(const Chart::Data& data) {
    std::vector<double> heights;
    for (const QPointF dot : data.dots) {
        heights.push_back(dot.y());
    }
    std::ranges::sort(heights);
    QRectF range = data.bounds();
    if (!heights.empty()) {
        range.setBottom(std::max(heights[heights.size() - 1 - heights.size() / 20],
                                 data.line.boundingRect().bottom()));
    }
    if (range.height() == 0) {
        range.setBottom(range.top() > 0 ? range.top() : 100);
        range.setTop(0);
    }
    return range.width() == 0 ? range.adjusted(-1, 0, 1, 0) : range;
}

} // namespace

Chart::Chart(const Preferences& preferences, Data drawn, const QString& facts)
    : preferences_(preferences), data_(std::move(drawn)) {
    setObjectName("chart");
    setAccessibleName(facts);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

QSize Chart::sizeHint() const {
    return {ems(10), ems(6)};
}

void Chart::paintEvent(QPaintEvent* /*event*/) {
    const ThemeColours colours = coloursOf(preferences_.theme());
    const QRectF range = rangeOf(data_);
    const std::array levels{range.top(), range.center().y(), range.bottom()};
    const int line = fontMetrics().height();
    int labelWidth = 0;
    for (const double level : levels) {
        labelWidth = std::max(labelWidth, fontMetrics().horizontalAdvance(data_.label(level)));
    }
    const QRectF plot =
        QRectF(rect()).adjusted(labelWidth + line * .5, line * .5, -line * .3, -line * 1.5);
    const auto placeOf = [&](QPointF value) {
        const double height = std::min((value.y() - range.top()) / range.height(), 1.);
        return QPointF(plot.left() + plot.width() * (value.x() - range.left()) / range.width(),
                       plot.bottom() - plot.height() * height);
    };
    QPainter painter(this);
    for (const double level : levels) {
        const double y = placeOf({0, level}).y();
        painter.setPen(colours.edge);
        painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y));
        painter.setPen(colours.quiet);
        painter.drawText(QRectF(0, y - line * .5, labelWidth + 1, line), Qt::AlignRight,
                         data_.label(level));
    }
    const QRectF under(plot.left(), height() - line, plot.width(), line);
    painter.drawText(under, Qt::AlignLeft, data_.first);
    painter.drawText(under, Qt::AlignRight, data_.first == data_.last ? QString() : data_.last);

    painter.setRenderHint(QPainter::Antialiasing);
    const auto placed = [&](QPolygonF values) {
        std::ranges::transform(values, values.begin(), placeOf);
        return values;
    };
    const double dot = line * (data_.dots.size() > 200 ? .14 : .3);
    painter.setPen(QPen(colours.quiet, dot, Qt::SolidLine, Qt::RoundCap));
    painter.drawPoints(placed(data_.dots));
    painter.setPen(QPen(colours.gold, line * .13, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    // Piece by piece, because Qt strokes one long and tangled line very slowly.
    const QPolygonF through = placed(data_.line);
    for (int index = 0; index < through.size(); ++index) {
        painter.drawLine(through[std::max(index - 1, 0)], through[index]);
    }
}

} // namespace flagday::ui
