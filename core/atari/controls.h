#pragma once

namespace flagday::atari {

/// The stick in the first port. True is pushed.
struct Joystick {
    bool up = false;
    bool down = false;
    bool left = false;
    bool right = false;
    bool button = false;
    /// The one key of the keyboard that is emulated.
    bool escape = false;
};

/// What goes into the picture. Turning a layer off shows what it contributes.
struct Layers {
    bool playfield = true;
    bool playersAndMissiles = true;
    /// Off keeps display-list interrupts from the CPU, so their handlers never run.
    bool dli = true;

    bool operator==(const Layers&) const = default;
};

} // namespace flagday::atari
