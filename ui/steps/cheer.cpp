#include "ui/steps/cheer.h"

#include "ui/art/progress_icons.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace flagday::ui {

Cheer::Cheer(QWidget& page, Time& time, Look look, bool still)
    : QWidget(&page), time_(time), look_(look), still_(still) {
    setObjectName("cheer");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void Cheer::burst(QPointF from, double reach, Millis delay) {
    bursts_.push_back({from, reach, time_.now() + delay});
    setGeometry(parentWidget()->rect());
    raise();
    advance();
}

void Cheer::paintEvent(QPaintEvent* /*event*/) {
    constexpr int starsInBurst = 10;
    constexpr std::array hues{Hue::Gold, Hue::Pink, Hue::Green, Hue::Yellow, Hue::Sky};
    QPainter painter(this);
    for (const Burst& burst : bursts_) {
        const double age = std::chrono::duration<double>(time_.now() - burst.begins) / burstTime;
        if (age < 0 || age > 1) {
            continue;
        }
        const double flown = still_ ? .7 : 1 - .7 * std::pow(1 - age, 3);
        const int unit = std::max(qRound(burst.reach / 36 * devicePixelRatio()), 2);
        // The shadow keeps a star in sight on a light ground.
        const QImage shadow = paintSprite(icons::star, {Qt::black}, unit);
        painter.setOpacity(still_ ? 1 : std::min(4 * (1 - age), 1.));
        for (int star = 0; star < starsInBurst; ++star) {
            const double angle = 2 * std::numbers::pi * star / starsInBurst;
            const QRectF place(burst.from +
                                   QPointF(std::sin(angle), -std::cos(angle)) * burst.reach * flown,
                               QSizeF());
            drawCrisp(painter, place.translated(3, 3), shadow);
            drawCrisp(
                painter, place,
                paintSprite(icons::star, {look_.colour(hues.at(star % hues.size()), 14)}, unit));
        }
    }
}

void Cheer::advance() {
    std::erase_if(bursts_,
                  [this](const Burst& burst) { return time_.now() > burst.begins + burstTime; });
    setHidden(bursts_.empty());
    update();
    if (!bursts_.empty()) {
        nextFrame_.setIn(frameTime);
    }
}

} // namespace flagday::ui
