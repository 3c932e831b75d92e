#pragma once

#include "core/atari/controls.h"
#include "core/input/stick.h"
#include "ui/devices/gamepad_ports.h"
#include "ui/kit/context.h"
#include "ui/kit/jobs/job.h"

namespace flagday::ui {

namespace setting {
/// In twentieths of full tilt.
inline constexpr NumberSetting deadZone{"gamepad/deadZone", 8, 2, 18};
/// In tenths of a second.
inline constexpr NumberSetting repeatDelay{"gamepad/repeatDelay", 4, 2, 20};
/// Steps a second, or 0 for none.
inline constexpr NumberSetting repeatRate{"gamepad/repeatRate", 8, 0, 19};
/// The names of the devices that the player has turned off.
inline constexpr const char* devicesOff = "gamepad/off";
} // namespace setting

/// Turns every gamepad, joystick and switch box into the actions that the keyboard sends.
/// Buttons are named as in gamepad_buttons.h.
class Gamepad : public QObject {
    Q_OBJECT

public:
    using ButtonFilter = std::function<bool(const QString& buttonName)>;

    /// Devices are first looked for this long after the window is made, and off its thread.
    static constexpr Millis startDelay{100};
    /// With nothing plugged in, they are looked for this often.
    static constexpr Millis searchInterval{1000};

    explicit Gamepad(Context& context);

    /// A button that this accepts is only signalled, even while the window is not active.
    void setIntercepted(ButtonFilter intercepted) { intercepted_ = std::move(intercepted); }
    /// While `learner` lives, `take` is offered each press that is not intercepted. One that it
    /// accepts sends no action.
    void lendButtons(QObject* learner, ButtonFilter take);

    QStringList deviceNames() const { return ports_ ? ports_->deviceNames() : QStringList(); }
    /// The button that last served as the joystick's.
    QString lastFireButton() const { return lastFireButton_; }

signals:
    /// Unplugging signals no release.
    void buttonChanged(const QString& buttonName, bool down);
    void unplugged();
    void devicesChanged();
    /// All devices as one Atari stick, which is at rest while the window is not active.
    void joystickChanged(flagday::atari::Joystick joystick);

private:
    void start();
    void poll();
    void take(const PadEvent& event);
    void press(int device, const QString& buttonName);
    bool takesUpAndFire() const;
    void release(int device, const QString& buttonName);
    void unplug();
    void followStick();
    void followSettings();
    void send(const Action& action);
    bool inForeground() const;
    bool fireHeld() const;
    QPointF tilt() const;

    Context& context_;
    Job starting_{context_.jobs};
    std::shared_ptr<GamepadPorts> ports_;
    Alarm nextPoll_;
    Millis lastEvent_{};

    ButtonFilter intercepted_;
    QPointer<QObject> learner_;
    ButtonFilter learn_;

    /// The buttons that are down, by device and name, with the action that each began.
    std::map<std::pair<int, QString>, std::optional<Action>> held_;
    std::map<int, QPointF> leans_;
    StickSettings settings_;
    Stick stick_;
    atari::Joystick joystick_;
    QString lastFireButton_;
};

} // namespace flagday::ui
