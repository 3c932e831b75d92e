#include "ui/access/pointer_keeper.h"

#include "ui/access/switch_setup.h"
#include "ui/kit/controls/widgets.h"
#include "ui/kit/platform.h"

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
    const bool left = type == QEvent::Leave && context_.preferences.get(setting::switchClicks);
    const bool fetched = (left || (type == QEvent::WindowActivate && mayClick())) && fetch();
    if (type == QEvent::Enter || type == QEvent::Leave || fetched) {
        strayed_ = left && !fetched;
        emit changed();
    }
    return false;
}

/// Until the switch has been pressed, it may be anything.
bool PointerKeeper::mayClick() const {
    return context_.preferences.get(ToggleSetting{setting::switchClicks.key, true});
}

bool PointerKeeper::fetch() {
    const QWidget* window = context_.stage.window();
    // Inside the rim, where a click would resize the window.
    const QRect inside = window->geometry().adjusted(ems(1), ems(1), -ems(1), -ems(1));
    const QPoint pointer = QCursor::pos();
    const bool allowed = window->isActiveWindow() && !onWayland();
    if (allowed && !inside.contains(pointer)) {
        QCursor::setPos(std::clamp(pointer.x(), inside.left(), inside.right()),
                        std::clamp(pointer.y(), inside.top(), inside.bottom()));
    }
    return allowed;
}

} // namespace flagday::ui
