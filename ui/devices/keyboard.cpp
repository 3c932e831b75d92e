#include "ui/devices/keyboard.h"

#include "ui/devices/key_places.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>

namespace flagday::ui {
namespace {

/// A text field keeps every key but those that leave it.
bool keepsKey(const QWidget& receiver, const QKeyEvent& event) {
    if (receiver.inherits("QPlainTextEdit")) {
        return event.key() != Qt::Key_Escape;
    }
    if (qobject_cast<const QLineEdit*>(&receiver) != nullptr) {
        return event.key() != Qt::Key_Up && event.key() != Qt::Key_Down &&
               event.key() != Qt::Key_Escape;
    }
    return qobject_cast<const QMenuBar*>(&receiver) != nullptr ||
           receiver.property(takesEveryKey).toBool();
}

} // namespace

Keyboard::Keyboard(Context& context)
    : context_(context),
      buttonSettles_(context.time, [this] { send(button_.advance(context_.time.now())); }) {
    qApp->installEventFilter(this);
}

bool Keyboard::eventFilter(QObject* receiver, QEvent* event) {
    if (event->type() == QEvent::WindowDeactivate) {
        // The release will go to another window.
        button_ = {};
    }
    if ((event->type() != QEvent::KeyPress && event->type() != QEvent::KeyRelease &&
         event->type() != QEvent::ShortcutOverride) ||
        !receiver->isWidgetType()) {
        return false;
    }
    // A key that the focused widget ignores comes by again on its way up, and is not ours then.
    const auto& widget = *static_cast<QWidget*>(receiver);
    const QWidget* focused = context_.stage.window()->focusWidget();
    return (&widget == focused || (focused == nullptr && &widget == context_.stage.window())) &&
           take(widget, *static_cast<QKeyEvent*>(event));
}

bool Keyboard::take(const QWidget& receiver, QKeyEvent& event) {
    if (event.type() == QEvent::KeyRelease && event.key() == buttonKey_) {
        button_.release(context_.time.now());
        buttonSettles_.setIn(KeyDebouncer::settleTime);
    }
    const CommandTable::Entry* entry = commandOfKey(context_.commands, event);
    if (entry == nullptr || keepsKey(receiver, event)) {
        return false;
    }
    event.accept();
    if (event.type() != QEvent::KeyPress) {
        return true;
    }
    if (entry->spec.action) {
        takeStickKey(*entry->spec.action, event);
    } else if (!event.isAutoRepeat() || entry->action->autoRepeat()) {
        entry->action->trigger();
    }
    return true;
}

void Keyboard::takeStickKey(const Action& action, const QKeyEvent& event) {
    const Millis now = context_.time.now();
    if (action == Action(Act{Verb::Hold})) {
        buttonKey_ = event.key();
        send(button_.press(now));
    } else if (!event.isAutoRepeat() || std::holds_alternative<Step>(action)) {
        // Another key shows that a release which is still settling was real.
        send(button_.advance(now + KeyDebouncer::settleTime));
        context_.stage.dispatch(action, Device::Keyboard);
    }
}

void Keyboard::send(const std::vector<KeyEdge>& edges) {
    for (const KeyEdge edge : edges) {
        context_.stage.dispatch(Act{edge == KeyEdge::Down ? Verb::Hold : Verb::Release},
                                Device::Keyboard);
    }
}

} // namespace flagday::ui
