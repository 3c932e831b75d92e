#pragma once

#include "core/input/key_debouncer.h"
#include "ui/kit/time.h"

#include <QWidget>

#include <map>

namespace flagday::ui {

/// Hears every key, mouse button and joystick button before the window's widgets do, and reports
/// when each really goes down and up.
class SwitchInput : public QObject {
    Q_OBJECT

public:
    struct Claims {
        /// Whether a press of this input is kept from the widgets, up to and with its release.
        std::function<bool(const QString& input)> input;
        /// Whether the whole mouse and Esc are.
        std::function<bool()> mouseAndEscape;
    };

    SwitchInput(QWidget& window, Time& time, Claims claims);

    bool claimsJoystickButton(const QString& name) const;
    void hearJoystickButton(const QString& name, bool down);
    /// Whether the pointer has left the place where it was first seen. A switch box that clicks
    /// never moves it.
    bool pointerHasMoved() const { return pointerHasMoved_; }
    /// Forgets what is held, whose release may never come.
    void letGo();

signals:
    void changed(const QString& input, bool down);
    void escaped();

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;

private:
    struct Held {
        KeyDebouncer debouncer;
        bool claimed = false;
    };

    bool isOurWindow(const QObject* receiver) const;
    bool claims(const QString& input) const;
    bool takeKey(QKeyEvent& event);
    bool hear(const QString& input, bool down);
    void settleReleases();

    QWidget& window_;
    Time& time_;
    Claims claims_;
    std::map<QString, Held> held_;
    Alarm releaseSettles_;
    std::optional<QPointF> firstPointer_;
    bool pointerHasMoved_ = false;
};

} // namespace flagday::ui
