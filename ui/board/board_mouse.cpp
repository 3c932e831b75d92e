#include "ui/board/board_mouse.h"
#include "ui/games/game_view.h"
#include "ui/kit/commands/command_ids.h"

namespace flagday::ui {

namespace {

constexpr Millis longPressTime{500};

std::optional<MouseButton> buttonOf(const QMouseEvent& event, bool swapped) {
    switch (event.button()) {
    case Qt::LeftButton: return swapped ? MouseButton::Right : MouseButton::Left;
    case Qt::RightButton: return swapped ? MouseButton::Left : MouseButton::Right;
    case Qt::MiddleButton: return MouseButton::Middle;
    default: return std::nullopt;
    }
}

} // namespace

void BoardMouse::take(const QMouseEvent& event, std::optional<Cell> cell, const Picture& picture) {
    const bool moved = std::exchange(cell_, cell) != cell;
    const auto button = buttonOf(event, viewOf(picture.game).hasVerb(command::flagMode) &&
                                            context_.preferences.get(setting::swapButtons));
    if (moved || button) {
        longPress_.cancel();
    }
    // A release can be lost to a prompt or to another window.
    if (event.buttons() == event.button()) {
        gesture_ = {};
    }
    if (button && event.type() == QEvent::MouseButtonRelease) {
        send(gesture_.release(*button, cell));
    } else if (button) {
        press(*button, event, picture);
    } else if (moved) {
        send(gesture_.move(cell));
    }
}

void BoardMouse::press(MouseButton button, const QMouseEvent& event, const Picture& picture) {
    // The second half of a double click on a paused board must not dig what appears under it.
    if (std::exchange(lastPressResumed_, picture.header.status == Status::Paused) &&
        event.type() == QEvent::MouseButtonDblClick) {
        return;
    }
    const Action action = gesture_.press(button, cell_);
    if (cell_ && action == Action(Act{Verb::Aim, cell_}) && isClosed(picture.tiles[*cell_]) &&
        picture.header.status == Status::Playing &&
        viewOf(picture.game).hasVerb(command::flagMode) &&
        (event.source() != Qt::MouseEventNotSynthesized ||
         context_.preferences.get(setting::longPressFlags))) {
        longPress_.setIn(longPressTime);
    }
    send(action);
}

void BoardMouse::flagByLongPress() {
    gesture_ = {};
    send(Act{Verb::Mark, cell_});
}

} // namespace flagday::ui
