#include "ui/access/switch_input.h"

#include "ui/access/switch_setup.h"
#include "ui/kit/controls/widgets.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWindow>

namespace flagday::ui {

SwitchInput::SwitchInput(QWidget& window, Time& time, Claims claims)
    : window_(window), time_(time), claims_(std::move(claims)),
      releaseSettles_(time, [this] { settleReleases(); }) {
    qApp->installEventFilter(this);
}

bool SwitchInput::claimsJoystickButton(const QString& name) const {
    return claims(joystickInput(name));
}

void SwitchInput::hearJoystickButton(const QString& name, bool down) {
    hear(joystickInput(name), down);
}

void SwitchInput::letGo() {
    held_.clear();
}

/// Events are taken on their way into the window, before Qt makes shortcuts, hovering, tool tips
/// and clicks of them.
bool SwitchInput::eventFilter(QObject* receiver, QEvent* event) {
    if (!isOurWindow(receiver)) {
        return false;
    }
    if (event->type() == QEvent::MouseMove || event->type() == QEvent::MouseButtonPress) {
        const QPointF place = static_cast<QMouseEvent*>(event)->globalPosition();
        firstPointer_ = firstPointer_.value_or(place);
        pointerHasMoved_ |= (place - *firstPointer_).manhattanLength() > ems(1);
    }
    switch (event->type()) {
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease: return takeKey(*static_cast<QKeyEvent*>(event));
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonRelease: {
        const bool seized = claims_.mouseAndEscape();
        const QString input = mouseInput(static_cast<QMouseEvent*>(event)->button());
        return hear(input, event->type() == QEvent::MouseButtonPress) || seized;
    }
    case QEvent::MouseButtonDblClick:
        return claims_.mouseAndEscape() ||
               claims(mouseInput(static_cast<QMouseEvent*>(event)->button()));
    case QEvent::MouseMove:
    case QEvent::Enter:
    case QEvent::Wheel:
    case QEvent::ContextMenu: return claims_.mouseAndEscape();
    default: return false;
    }
}

bool SwitchInput::isOurWindow(const QObject* receiver) const {
    if (!receiver->isWindowType()) {
        return false;
    }
    const QWindow* ours = window_.windowHandle();
    const auto* window = static_cast<const QWindow*>(receiver);
    return window == ours || (ours != nullptr && ours->isAncestorOf(window));
}

bool SwitchInput::claims(const QString& input) const {
    const auto held = held_.find(input);
    return held != held_.end() ? held->second.claimed : claims_.input(input);
}

bool SwitchInput::takeKey(QKeyEvent& event) {
    const bool pressed = event.type() == QEvent::KeyPress;
    if (event.key() == Qt::Key_Escape) {
        const bool seized = claims_.mouseAndEscape();
        if (seized && pressed) {
            emit escaped();
        }
        return seized;
    }
    const QString input = keyInput(event.key());
    if (event.type() == QEvent::ShortcutOverride) {
        event.setAccepted(claims(input));
        return event.isAccepted();
    }
    if (event.isAutoRepeat() && !held_.contains(input)) {
        // It went down in another window.
        return claims(input);
    }
    return hear(input, pressed);
}

bool SwitchInput::hear(const QString& input, bool down) {
    settleReleases();
    const bool claimed = claims(input);
    if (down) {
        Held& held = held_[input];
        held.claimed = claimed;
        if (!held.debouncer.press(time_.now()).empty()) {
            emit changed(input, true);
        }
    } else if (held_.contains(input)) {
        held_[input].debouncer.release(time_.now());
        settleReleases();
    }
    return claimed;
}

void SwitchInput::settleReleases() {
    QStringList released;
    std::optional<Millis> next;
    for (auto& [input, held] : held_) {
        if (!held.debouncer.advance(time_.now()).empty()) {
            released << input;
        } else if (const auto due = held.debouncer.deadline()) {
            next = std::min(next.value_or(*due), *due);
        }
    }
    if (next) {
        releaseSettles_.setFor(*next);
    }
    for (const QString& input : released) {
        held_.erase(input);
        emit changed(input, false);
    }
}

} // namespace flagday::ui
