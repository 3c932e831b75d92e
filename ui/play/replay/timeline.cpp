#include "ui/play/replay/timeline.h"

#include "ui/kit/controls/widgets.h"
#include "ui/wording/reviews.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace flagday::ui {
namespace {

int sliderValueOf(Millis moment) {
    return static_cast<int>(std::clamp<qint64>(moment.count(), 0, std::numeric_limits<int>::max()));
}

} // namespace

Timeline::Timeline(const Preferences& preferences, Millis length, int steps)
    : preferences_(preferences), steps_(steps) {
    setObjectName("timeline");
    setAccessibleName(tr("Timeline of %n step(s)", nullptr, steps));
    setOrientation(Qt::Horizontal);
    setRange(0, std::max(sliderValueOf(length), 1));
    setSingleStep(1000);
    setPageStep(10'000);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setCursor(Qt::PointingHandCursor);
    connect(this, &QAbstractSlider::valueChanged, this,
            [this](int value) { emit dragged(Millis(value)); });
}

void Timeline::setRemarks(const std::vector<catalog::Remark>& remarks, const History& history) {
    for (const catalog::Remark& remark : remarks) {
        signs_.push_back({history.moves[remark.move].at, remark});
    }
    update();
}

void Timeline::showMoment(Millis moment, int step) {
    step_ = step;
    const QSignalBlocker notDragged(this);
    setValue(sliderValueOf(moment));
}

QSize Timeline::sizeHint() const {
    return {ems(8), ems(1.7)};
}

QRectF Timeline::track() const {
    return {height() * .4, height() * .62, width() - height() * .8, height() * .2};
}

double Timeline::xOf(Millis moment) const {
    return track().left() + track().width() * sliderValueOf(moment) / maximum();
}

const Timeline::Sign* Timeline::signAt(QPointF point) const {
    const auto distance = [&](const Sign& sign) { return std::abs(xOf(sign.at) - point.x()); };
    const auto nearest = std::ranges::min_element(signs_, {}, distance);
    const bool hit =
        nearest != signs_.end() && distance(*nearest) < height() * .3 && point.y() < height() * .5;
    return hit ? &*nearest : nullptr;
}

bool Timeline::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const Sign* sign = signAt(help->pos());
        QToolTip::showText(help->globalPos(),
                           sign == nullptr ? QString() : wording::describe(sign->remark), this);
        return true;
    }
    return QAbstractSlider::event(event);
}

/// Each kind has a shape of its own: a cross for a mine, a triangle for a needless risk or a lost
/// move, a ring for a forced guess, and a bar as long as a pause.
void Timeline::paintSign(QPainter& painter, const Sign& sign) const {
    const ThemeColours colours = coloursOf(preferences_.theme());
    const double radius = height() * .19;
    const QPointF centre(xOf(sign.at), height() * .26);
    const auto* dig = std::get_if<sweeper::JudgedDig>(&sign.remark.what);
    painter.setBrush(Qt::NoBrush);
    if (const auto* pause = std::get_if<catalog::Remark::Pause>(&sign.remark.what)) {
        painter.setPen(QPen(colours.quiet, radius * .6, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(QPointF(xOf(sign.at - pause->length) + 1, centre.y()), centre);
    } else if (dig != nullptr && dig->exploded) {
        painter.setPen(QPen(colours.bad, radius * .6));
        painter.drawLine(centre - QPointF(radius, radius), centre + QPointF(radius, radius));
        painter.drawLine(centre - QPointF(radius, -radius), centre + QPointF(radius, -radius));
    } else if (dig != nullptr && dig->verdict == sweeper::DigVerdict::Forced) {
        painter.setPen(QPen(colours.text, radius * .4));
        painter.drawEllipse(centre, radius * .85, radius * .85);
    } else {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours.gold);
        painter.drawPolygon(QPolygonF({centre + QPointF(-radius * 1.2, -radius),
                                       centre + QPointF(radius * 1.2, -radius),
                                       centre + QPointF(0, radius * 1.2)}));
    }
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    const ThemeColours colours = coloursOf(preferences_.theme());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF bar = track();
    const double round = bar.height() / 2;
    painter.setPen(colours.edge);
    painter.setBrush(colours.button);
    painter.drawRoundedRect(bar, round, round);
    bar.setRight(xOf(Millis(value())));
    painter.setBrush(colours.quiet);
    painter.drawRoundedRect(bar, round, round);
    for (const Sign& sign : signs_) {
        paintSign(painter, sign);
    }
    painter.setPen(QPen(hasFocus() ? colours.gold : colours.window, height() * .08));
    painter.setBrush(colours.text);
    painter.drawEllipse(QPointF(bar.right(), bar.center().y()), height() * .23, height() * .23);
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    if (const Sign* sign = signAt(event->position())) {
        emit remarkChosen(sign->remark.move);
    } else {
        setSliderDown(true);
        mouseMoveEvent(event);
    }
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    if (isSliderDown()) {
        const double share = (event->position().x() - track().left()) / track().width();
        setValue(qRound(std::clamp(share, 0., 1.) * maximum()));
    }
}

} // namespace flagday::ui
