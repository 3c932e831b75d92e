#include "ui/devices/gamepad_ports.h"

#include "ui/devices/resting_axis.h"

#include "ui/kit/commands/gamepad_buttons.h"

#include <mutex>

#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <utility>

namespace flagday::ui {
namespace {

constexpr double fullTilt = SDL_JOYSTICK_AXIS_MAX;
/// A trigger between the two stays as it was, so that a trembling finger presses only once.
constexpr double triggerPressedAbove = 0.5;
constexpr double triggerReleasedBelow = 0.3;

/// SDL is one for the process, and must not start while another window polls or quits it.
std::unique_lock<std::mutex> lockSdl() {
    static std::mutex sdl;
    return std::unique_lock(sdl);
}

PadEvent leanEvent(int device, bool sideways, int value) {
    return {device, PadEvent::Lean{sideways ? Qt::Horizontal : Qt::Vertical, value / fullTilt}};
}

void readPadAxis(const SDL_ControllerAxisEvent& event, std::vector<PadEvent>& events) {
    const auto axis = static_cast<SDL_GameControllerAxis>(event.axis);
    const double pull = event.value / fullTilt;
    if (axis == SDL_CONTROLLER_AXIS_LEFTX || axis == SDL_CONTROLLER_AXIS_LEFTY) {
        events.push_back(leanEvent(event.which, axis == SDL_CONTROLLER_AXIS_LEFTX, event.value));
    } else if (axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT &&
               (pull > triggerPressedAbove || pull < triggerReleasedBelow)) {
        events.push_back({event.which, PadEvent::Button{SDL_GameControllerGetStringForAxis(axis),
                                                        pull > triggerPressedAbove}});
    }
}

void readMappedPad(const SDL_Event& event, std::vector<PadEvent>& events) {
    if (event.type == SDL_CONTROLLERAXISMOTION) {
        readPadAxis(event.caxis, events);
    } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
        const auto button = static_cast<SDL_GameControllerButton>(event.cbutton.button);
        events.push_back(
            {event.cbutton.which, PadEvent::Button{SDL_GameControllerGetStringForButton(button),
                                                   event.cbutton.state == SDL_PRESSED}});
    }
}

void readPlainStick(const SDL_Event& event, std::vector<PadEvent>& events) {
    constexpr std::array hatBits{SDL_HAT_UP, SDL_HAT_DOWN, SDL_HAT_LEFT, SDL_HAT_RIGHT};
    if (event.type == SDL_JOYAXISMOTION && event.jaxis.axis < 2) {
        events.push_back(leanEvent(event.jaxis.which, event.jaxis.axis == 0, event.jaxis.value));
    } else if (event.type == SDL_JOYHATMOTION) {
        for (std::size_t way = 0; way < hatBits.size(); ++way) {
            events.push_back(
                {event.jhat.which,
                 PadEvent::Button{directionButtons[way], (event.jhat.value & hatBits[way]) != 0}});
        }
    } else if (event.type == SDL_JOYBUTTONDOWN || event.type == SDL_JOYBUTTONUP) {
        events.push_back(
            {event.jbutton.which, PadEvent::Button{numberedButton(event.jbutton.button + 1),
                                                   event.jbutton.state == SDL_PRESSED}});
    }
}

} // namespace

class GamepadPorts::Device {
public:
    explicit Device(int index)
        : stick_(SDL_JoystickOpen(index), SDL_JoystickClose),
          pad_(SDL_IsGameController(index) ? SDL_GameControllerOpen(index) : nullptr,
               SDL_GameControllerClose) {}

    bool isOpen() const { return stick_ != nullptr; }
    int id() const { return SDL_JoystickInstanceID(stick_.get()); }
    QString name() const { return SDL_JoystickName(stick_.get()); }

    /// A mapped pad reports everything twice, once as a plain stick, but for what its mapping
    /// lacks.
    void read(SDL_Event event, std::vector<PadEvent>& events) {
        if (event.type == SDL_JOYAXISMOTION && event.jaxis.axis < axes_.size()) {
            event.jaxis.value = axes_.at(event.jaxis.axis).leanAt(event.jaxis.value);
        }
        const bool button = event.type == SDL_JOYBUTTONDOWN || event.type == SDL_JOYBUTTONUP;
        (pad_ && !(button && !maps(event.jbutton.button)) ? readMappedPad : readPlainStick)(event,
                                                                                            events);
    }

private:
    bool maps(int button) const {
        const auto isIt = [button](SDL_GameControllerButtonBind bind) {
            return bind.bindType == SDL_CONTROLLER_BINDTYPE_BUTTON && bind.value.button == button;
        };
        bool found = false;
        for (int known = 0; known < SDL_CONTROLLER_BUTTON_MAX; ++known) {
            found = found || isIt(SDL_GameControllerGetBindForButton(
                                 pad_.get(), static_cast<SDL_GameControllerButton>(known)));
        }
        for (int axis = 0; axis < SDL_CONTROLLER_AXIS_MAX; ++axis) {
            found = found || isIt(SDL_GameControllerGetBindForAxis(
                                 pad_.get(), static_cast<SDL_GameControllerAxis>(axis)));
        }
        return found;
    }

    std::array<RestingAxis, 2> findRests() const {
        SDL_JoystickUpdate();
        return {RestingAxis(SDL_JoystickGetAxis(stick_.get(), 0)),
                RestingAxis(SDL_JoystickGetAxis(stick_.get(), 1))};
    }

    std::unique_ptr<SDL_Joystick, decltype(&SDL_JoystickClose)> stick_;
    std::array<RestingAxis, 2> axes_ = findRests();
    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> pad_;
};

GamepadPorts::GamepadPorts() {
    onSdlThread([this] {
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        started_ = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    });
}

GamepadPorts::~GamepadPorts() {
    keepScreenAwake(false);
    onSdlThread([this] {
        devices_.clear();
        if (started_) {
            SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
        }
        // This is not one of SDL's threads, so nothing else frees what SDL keeps for it.
        SDL_TLSCleanup();
    });
}

void GamepadPorts::onSdlThread(const std::function<void()>& task) {
    sdlThread_.call([&task](QObject&) {
        const auto lock = lockSdl();
        task();
    });
}

std::vector<PadEvent> GamepadPorts::poll() {
    std::vector<PadEvent> events;
    if (started_) {
        onSdlThread([&] { readEvents(events); });
    }
    return events;
}

void GamepadPorts::readEvents(std::vector<PadEvent>& events) {
    // Not SDL_PollEvent, which with video started would take the window system's events from Qt.
    SDL_JoystickUpdate();
    for (SDL_Event event;
         SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0;) {
        // Every joystick and controller event has its device in the same place.
        const int which = event.jdevice.which;
        if (event.type == SDL_JOYDEVICEADDED) {
            auto device = std::make_unique<Device>(which);
            if (const int id = device->id();
                device->isOpen() && devices_.try_emplace(id, std::move(device)).second) {
                events.push_back({id, PadEvent::Plugged{}});
            }
        } else if (event.type == SDL_JOYDEVICEREMOVED && devices_.erase(which) > 0) {
            // SDL has just let go of whatever was held, which the player did not do.
            std::erase_if(events, [&](const PadEvent& earlier) { return earlier.device == which; });
            events.push_back({which, PadEvent::Unplugged{}});
        } else if (const auto device = devices_.find(which); device != devices_.end()) {
            device->second->read(event, events);
        }
    }
}

void GamepadPorts::keepScreenAwake(bool awake) {
    if (std::exchange(awake_, awake) == awake) {
        return;
    }
    const auto lock = lockSdl();
    if (!awake) {
        SDL_EnableScreenSaver();
        SDL_VideoQuit();
    } else if (SDL_VideoInit(nullptr) == 0) {
        SDL_DisableScreenSaver();
    }
}

QString GamepadPorts::nameOf(int device) const {
    return devices_.contains(device) ? devices_.at(device)->name() : QString();
}

QStringList GamepadPorts::deviceNames() const {
    QStringList names;
    for (const auto& [id, device] : devices_) {
        names << device->name();
    }
    return names;
}

} // namespace flagday::ui
