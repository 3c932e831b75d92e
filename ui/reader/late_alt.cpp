#include "ui/reader/late_alt.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>

namespace flagday::ui {

LateAlt::LateAlt(Time& time, QObject* parent) : QObject(parent), time_(time) {
    qApp->installEventFilter(this);
}

bool LateAlt::eventFilter(QObject* receiver, QEvent* event) {
    constexpr Millis longestDelay{1000};
    if (event->type() == QEvent::Shortcut) {
        lateUntil_ = time_.now() + longestDelay;
    }
    return event->type() == QEvent::KeyPress &&
           static_cast<QKeyEvent*>(event)->key() == Qt::Key_Alt && time_.now() < lateUntil_ &&
           qobject_cast<QMenu*>(receiver) != nullptr;
}

} // namespace flagday::ui
