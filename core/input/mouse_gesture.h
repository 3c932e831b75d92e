#pragma once

#include "core/input/action.h"

namespace flagday {

enum class MouseButton : std::uint8_t { Left, Right, Middle };

/// Turns mouse buttons over a board into actions, by the conventions that Minesweeper players
/// have in their fingers. A missing cell means that the pointer is off the board.
class MouseGesture {
public:
    Action press(MouseButton button, std::optional<Cell> cell);
    Action move(std::optional<Cell> cell) const;
    Action release(MouseButton button, std::optional<Cell> cell);

private:
    enum class Pending : std::uint8_t { Nothing, Use, Chord };

    bool leftDown_ = false;
    bool rightDown_ = false;
    bool middleDown_ = false;
    Pending pending_ = Pending::Nothing;
};

} // namespace flagday
