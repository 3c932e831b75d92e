#pragma once

#include "core/input/key_debouncer.h"
#include "ui/kit/context.h"

class QKeyEvent;

namespace flagday::ui {

/// A widget with this property set gets its keys untranslated.
inline constexpr const char* takesEveryKey = "takesEveryKey";

/// Turns the keys that stand in for a joystick into actions, and runs the commands of the others,
/// wherever the focus is in the window and whatever the keyboard's layout.
class Keyboard : public QObject {
public:
    explicit Keyboard(Context& context);

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;

private:
    bool take(const QWidget& receiver, QKeyEvent& event);
    void takeStickKey(const Action& action, const QKeyEvent& event);
    void send(const std::vector<KeyEdge>& edges);

    Context& context_;
    KeyDebouncer button_;
    /// Its release counts whatever modifiers have been pressed since.
    int buttonKey_ = 0;
    Alarm buttonSettles_;
};

} // namespace flagday::ui
