#pragma once

#include "core/base/cell.h"

#include <optional>
#include <string>
#include <variant>

namespace flagday {

/// An arrow key or a push of the stick.
struct Step {
    Direction direction;

    friend bool operator==(Step, Step) = default;
};

/// The pointer has come to a cell.
struct PointAt {
    Cell cell;

    friend bool operator==(PointAt, PointAt) = default;
};

enum class Verb : std::uint8_t {
    Use,       ///< the main thing to do: dig, try a square, paint, press a button
    Mark,      ///< the second thing: flag, flip, erase
    Chord,     ///< dig round a number
    Aim,       ///< a button is down, and letting go would Use
    AimAround, ///< buttons are down, and letting go would Chord
    Hold,      ///< the stick's one button went down
    Release,   ///< and came up
    Relax,     ///< whatever was aimed or held is dropped without effect
};

/// A verb at a cell, or at the cursor when it names none.
struct Act {
    Verb verb;
    std::optional<Cell> cell;

    friend bool operator==(const Act&, const Act&) = default;
};

/// An entry of the command table, by its stable id.
struct Command {
    std::string id;

    friend bool operator==(const Command&, const Command&) = default;
};

/// A control on the page, by the number that the page's choice tree gave it.
struct Press {
    int control;

    friend bool operator==(Press, Press) = default;
};

struct Back {
    friend bool operator==(Back, Back) = default;
};

/// Everything that mouse, keyboard, gamepad and switch can ask for.
using Action = std::variant<Step, PointAt, Act, Command, Press, Back>;

/// The commands that core's gestures can raise.
inline constexpr const char* giveUpCommand = "game.giveUp";
inline constexpr const char* menuCommand = "app.menu";

} // namespace flagday
