#include "ui/access/pointer_keeper.h"

#include "ui/access/switch_setup.h"
#include "ui/kit/widgets.h"

#include <QApplication>

namespace flagday::ui {

PointerKeeper::PointerKeeper(Context& context) : context_(context) {
    context.stage.window()->installEventFilter(this);
    if (mayClick()) {
        fetch();
    }
}

bool PointerKeeper::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Enter || type == QEvent::Leave) {
        strayed_ = type == QEvent::Leave && context_.preferences.get(setting::switchClicks);
        emit changed();
    }
    if ((type == QEvent::Leave && strayed_) || (type == QEvent::WindowActivate && mayClick())) {
        fetch();
    }
    return false;
}

/// Until the switch has been pressed, it may be anything.
bool PointerKeeper::mayClick() const {
    return context_.preferences.get(ToggleSetting{setting::switchClicks.key, true});
}

void PointerKeeper::fetch() {
    const QWidget* window = context_.stage.window();
    // Inside the rim, where a click would resize the window.
    const QRect inside = window->geometry().adjusted(ems(1), ems(1), -ems(1), -ems(1));
    const QPoint pointer = QCursor::pos();
    if (window->isActiveWindow() && !inside.contains(pointer)) {
        QCursor::setPos(std::clamp(pointer.x(), inside.left(), inside.right()),
                        std::clamp(pointer.y(), inside.top(), inside.bottom()));
    }
}

} // namespace flagday::ui
