#pragma once

#include "core/base/millis.h"

#include <QDateTime>
#include <QElapsedTimer>
#include <QTimer>

#include <functional>
#include <optional>

namespace flagday::ui {

/// Every animation uses this interval, which gives a little over sixty frames a second.
inline constexpr Millis frameTime{16};

/// The window's one monotonic clock. Tests replace it, and so need never wait.
class Time : public QObject {
    Q_OBJECT

public:
    Time();

    virtual Millis now() const { return Millis(sinceStart_.elapsed()); }

    /// The local date, which picks the daily boards.
    virtual QDate today() const { return QDate::currentDate(); }

signals:
    /// A clock that does not run by itself has been moved on.
    void advanced();
    void dayChanged();

private:
    void watchTheDate();

    QElapsedTimer sinceStart_;
    QDate lastDate_ = QDate::currentDate();
};

/// Calls a function once when a Time reaches a moment.
class Alarm : public QObject {
public:
    Alarm(Time& time, std::function<void()> ring);

    void setFor(Millis moment);
    void setIn(Millis delay) { setFor(time_.now() + delay); }
    void cancel();
    bool isSet() const { return moment_.has_value(); }

private:
    void check();

    Time& time_;
    std::function<void()> ring_;
    std::optional<Millis> moment_;
    QTimer timer_;
};

} // namespace flagday::ui
