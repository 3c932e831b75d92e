#pragma once

#include "core/atari/controls.h"

#include <deque>
#include <vector>

namespace flagday::ui {

/// One of the stick's contacts, its button, or a console key.
using Contact = bool atari::Joystick::*;

/// Makes each change of the joystick last for some frames, however quickly it was made, so that a
/// program which looks once a frame sees all of them, in order.
class StickQueue {
public:
    /// A direction lets go of its opposite, as it must on a real stick.
    void set(Contact contact, bool down) { set(std::vector{contact}, down); }
    /// These change in the same frame, as the two contacts of a diagonal do.
    void set(const std::vector<Contact>& contacts, bool down);
    /// Closes it, and opens it again.
    void push(Contact contact);
    /// Presses and lets go; if the button is held, only lets go.
    void tap();
    void pressEscape();
    /// As it will be once the queue has run.
    bool buttonDown() const { return last_.button; }

    atari::Joystick nextFrame();

private:
    void showBriefly(atari::Joystick stick);

    std::deque<atari::Joystick> frames_;
    atari::Joystick last_;
};

} // namespace flagday::ui
