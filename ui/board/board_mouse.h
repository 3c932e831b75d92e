#pragma once

#include "core/input/mouse_gesture.h"
#include "ui/kit/context.h"

#include <QMouseEvent>

namespace flagday::ui {

/// Sends the stage what the mouse means over a board, in whichever view, by the player's settings.
class BoardMouse {
public:
    explicit BoardMouse(Context& context) : context_(context) {}

    /// No cell means off the board.
    void take(const QMouseEvent& event, std::optional<Cell> cell, const Picture& picture);

private:
    void press(MouseButton button, const QMouseEvent& event, const Picture& picture);
    void flagByLongPress();
    void send(const Action& action) { context_.stage.dispatch(action, Device::Mouse); }

    Context& context_;
    MouseGesture gesture_;
    std::optional<Cell> cell_;
    bool lastPressResumed_ = false;
    Alarm longPress_{context_.time, [this] { flagByLongPress(); }};
};

} // namespace flagday::ui
