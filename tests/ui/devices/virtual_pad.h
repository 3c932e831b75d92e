#pragma once

#include "tests/ui/support/player.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace flagday::test {

/// An SDL virtual device in a player's hands. Each move lasts long enough to be polled.
class VirtualPad {
public:
    enum class Kind : std::uint8_t { OneButtonStick, SwitchBox, MappedPad, Pedal };

    VirtualPad(Player& player, Kind kind) : player_(player) {
        player_.wait(ui::Gamepad::startDelay);
        const int index =
            kind == Kind::MappedPad
                ? SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                            SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0)
                : SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_UNKNOWN, 2,
                                            kind == Kind::SwitchBox ? 4 : 1, 1);
        stick_ = SDL_JoystickOpen(index);
        if (kind == Kind::MappedPad) {
            SDL_JoystickSetVirtualAxis(stick_, SDL_CONTROLLER_AXIS_TRIGGERLEFT, INT16_MIN);
            SDL_JoystickSetVirtualAxis(stick_, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MIN);
        }
        if (kind == Kind::Pedal) {
            SDL_JoystickSetVirtualAxis(stick_, 0, INT16_MAX);
        }
        player_.wait(ui::Gamepad::searchInterval);
    }
    ~VirtualPad() { unplug(); }
    Q_DISABLE_COPY_MOVE(VirtualPad)

    void unplug() {
        for (int index = 0; stick_ != nullptr && index < SDL_NumJoysticks(); ++index) {
            if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(stick_)) {
                SDL_JoystickDetachVirtual(index);
                SDL_JoystickClose(std::exchange(stick_, nullptr));
            }
        }
        player_.wait(moment);
    }

    void setButton(int button, bool down) {
        SDL_JoystickSetVirtualButton(stick_, button, down ? SDL_PRESSED : SDL_RELEASED);
        player_.wait(moment);
    }
    void tap(int button = 0) {
        setButton(button, true);
        setButton(button, false);
    }
    void setAxis(int axis, double share) {
        SDL_JoystickSetVirtualAxis(stick_, axis, static_cast<Sint16>(share * INT16_MAX));
        player_.wait(moment);
    }
    void setHat(Uint8 bits) {
        SDL_JoystickSetVirtualHat(stick_, 0, bits);
        player_.wait(moment);
    }
    void push(Direction direction) {
        const Cell unit = moved({}, direction);
        setAxis(unit.x != 0 ? 0 : 1, unit.x + unit.y);
        setAxis(unit.x != 0 ? 0 : 1, 0);
    }

private:
    static constexpr Millis moment{50};

    Player& player_;
    SDL_Joystick* stick_ = nullptr;
};

} // namespace flagday::test
