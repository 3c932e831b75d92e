#pragma once

#include "core/input/key_debouncer.h"
#include "ui/kit/context.h"

class QKeyEvent;

namespace flagday::ui {

/// A widget with this property set gets its keys untranslated.
inline constexpr const char* takesEveryKey = "takesEveryKey";

/// A key with its modifiers, as the command table stores keys.
QKeySequence sequenceOf(const QKeyEvent& event);

/// Turns the keys that stand in for a joystick into actions, wherever the focus is in the window.
class Keyboard : public QObject {
public:
    explicit Keyboard(Context& context);

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;

private:
    bool take(const QWidget& receiver, const QKeyEvent& event);
    void send(const std::vector<KeyEdge>& edges);

    Context& context_;
    KeyDebouncer button_;
    /// Its release counts whatever modifiers have been pressed since.
    int buttonKey_ = 0;
    Alarm buttonSettles_;
};

} // namespace flagday::ui
