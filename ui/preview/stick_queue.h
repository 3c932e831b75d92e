#pragma once

#include "core/atari/controls.h"
#include "core/base/cell.h"

#include <deque>

namespace flagday::ui {

/// Turns key presses and clicks, which take no time, into a joystick that is held for some
/// frames, so that a program which looks once a frame sees each of them, in order.
class StickQueue {
public:
    void push(Direction direction);
    void setButton(bool down);
    /// Presses and lets go; if the button is held, only lets go.
    void tap();
    void pressEscape();
    /// As it will be once the queue has run.
    bool buttonDown() const { return button_; }

    atari::Joystick nextFrame();

private:
    std::deque<atari::Joystick> frames_;
    bool button_ = false;
    Direction lastPush_ = Direction::Up;
};

} // namespace flagday::ui
