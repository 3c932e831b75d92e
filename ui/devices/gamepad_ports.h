#pragma once

#include "ui/kit/jobs/worker.h"

#include <QStringList>

#include <map>
#include <memory>
#include <variant>
#include <vector>

namespace flagday::ui {

/// Something that happened on one gamepad, joystick or switch box.
struct PadEvent {
    /// Named as in gamepad_buttons.h. Hats and triggers count as buttons. A state may come twice.
    struct Button {
        QString name;
        bool down;
    };
    /// From -1 to 1, rightwards or downwards.
    struct Lean {
        Qt::Orientation axis;
        double amount;
    };
    struct Plugged {};
    struct Unplugged {};

    int device;
    std::variant<Button, Lean, Plugged, Unplugged> what;
};

/// All that the program knows of SDL. Making one can take a noticeable time.
class GamepadPorts {
public:
    GamepadPorts();
    ~GamepadPorts();
    Q_DISABLE_COPY_MOVE(GamepadPorts)

    /// What has happened since the last call.
    std::vector<PadEvent> poll();

    /// The system does not count a joystick as use, and a joystick cannot wake the screen.
    void keepScreenAwake(bool awake);
    bool empty() const { return devices_.empty(); }
    QStringList deviceNames() const;
    /// Empty for a device that is not plugged in.
    QString nameOf(int device) const;

private:
    class Device;

    void onSdlThread(const std::function<void()>& task);
    void readEvents(std::vector<PadEvent>& events);

    /// Windows and macOS tell of new devices only on the thread that started SDL.
    Worker<QObject> sdlThread_{new QObject};
    bool started_ = false;
    bool awake_ = false;
    std::map<int, std::unique_ptr<Device>> devices_;
};

} // namespace flagday::ui
