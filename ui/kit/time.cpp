#include "ui/kit/time.h"

namespace flagday::ui {

Time::Time() {
    sinceStart_.start();
    watchTheDate();
}

/// It looks at midnight, and each minute too, because a timer stands still while the computer
/// sleeps.
void Time::watchTheDate() {
    const QDateTime now = QDateTime::currentDateTime();
    const Millis toMidnight(now.msecsTo(now.date().addDays(1).startOfDay()));
    QTimer::singleShot(std::min<Millis>(toMidnight, std::chrono::minutes(1)), this,
                       &Time::watchTheDate);
    if (std::exchange(lastDate_, now.date()) != now.date()) {
        emit dayChanged();
    }
}

Alarm::Alarm(Time& time, std::function<void()> ring) : time_(time), ring_(std::move(ring)) {
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Alarm::check);
    connect(&time_, &Time::advanced, this, &Alarm::check);
}

void Alarm::setFor(Millis moment) {
    moment_ = moment;
    timer_.start(std::max(moment - time_.now(), Millis(0)));
}

void Alarm::cancel() {
    moment_.reset();
    timer_.stop();
}

void Alarm::check() {
    if (!moment_) {
        return;
    }
    if (time_.now() < *moment_) {
        setFor(*moment_);
        return;
    }
    cancel();
    ring_();
}

} // namespace flagday::ui
