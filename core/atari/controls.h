#pragma once

#include <cstdint>
#include <optional>

namespace flagday::atari {

/// What KBCODE reads for the keys that our own programs know.
enum class Key : std::uint8_t {
    Left = 0x06,
    Right = 0x07,
    Return = 0x0C,
    Up = 0x0E,
    Down = 0x0F,
    Escape = 0x1C,
};

/// The stick in the first port, and the keys that are within its player's reach. True is pushed.
struct Joystick {
    bool up = false;
    bool down = false;
    bool left = false;
    bool right = false;
    bool button = false;
    bool start = false;
    bool select = false;
    bool option = false;
    std::optional<Key> key;

    bool operator==(const Joystick&) const = default;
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
