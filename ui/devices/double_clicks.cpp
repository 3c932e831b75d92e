#include "ui/devices/double_clicks.h"

#include <QAbstractButton>
#include <QApplication>

namespace flagday::ui {

DoubleClicks::DoubleClicks() {
    qApp->installEventFilter(this);
}

bool DoubleClicks::eventFilter(QObject* receiver, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress && receiver->isWidgetType()) {
        lastWasOnButton_ = qobject_cast<QAbstractButton*>(receiver) != nullptr;
        lastPressed_ = receiver;
    }
    return event->type() == QEvent::MouseButtonDblClick && receiver->isWidgetType() &&
           lastWasOnButton_ && receiver != lastPressed_;
}

} // namespace flagday::ui
