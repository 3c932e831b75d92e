#include "core/input/mouse_gesture.h"

#include <utility>

namespace flagday {

Action MouseGesture::press(MouseButton button, std::optional<Cell> cell) {
    leftDown_ |= button == MouseButton::Left;
    rightDown_ |= button == MouseButton::Right;
    middleDown_ |= button == MouseButton::Middle;
    if (middleDown_ || (leftDown_ && rightDown_)) {
        pending_ = Pending::Chord;
    } else if (button == MouseButton::Left) {
        pending_ = Pending::Use;
    } else if (cell) {
        // Marking on the press lets a player add the left button and chord in one movement.
        return Act{Verb::Mark, cell};
    }
    return move(cell);
}

Action MouseGesture::move(std::optional<Cell> cell) const {
    if (!cell) {
        return Act{Verb::Relax};
    }
    if (pending_ == Pending::Nothing) {
        return PointAt{*cell};
    }
    return Act{pending_ == Pending::Use ? Verb::Aim : Verb::AimAround, cell};
}

Action MouseGesture::release(MouseButton button, std::optional<Cell> cell) {
    leftDown_ &= button != MouseButton::Left;
    rightDown_ &= button != MouseButton::Right;
    middleDown_ &= button != MouseButton::Middle;
    const Pending pending = std::exchange(pending_, Pending::Nothing);
    if (!cell || pending == Pending::Nothing) {
        return Act{Verb::Relax};
    }
    return Act{pending == Pending::Use ? Verb::Use : Verb::Chord, cell};
}

} // namespace flagday
