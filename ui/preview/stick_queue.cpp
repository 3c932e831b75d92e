#include "ui/preview/stick_queue.h"

#include <utility>

namespace flagday::ui {
namespace {

constexpr int framesHeld = 2;
/// Beyond this, a key that repeats would carry the cursor on after it was let go.
constexpr std::size_t longestBacklog = 9;

} // namespace

void StickQueue::push(Direction direction) {
    if (std::exchange(lastPush_, direction) == direction && frames_.size() > longestBacklog) {
        return;
    }
    frames_.insert(frames_.end(), framesHeld,
                   {direction == Direction::Up, direction == Direction::Down,
                    direction == Direction::Left, direction == Direction::Right, button_});
    frames_.push_back({.button = button_});
}

void StickQueue::setButton(bool down) {
    if (std::exchange(button_, down) != down) {
        frames_.insert(frames_.end(), framesHeld, {.button = down});
    }
}

void StickQueue::tap() {
    setButton(true);
    setButton(false);
}

void StickQueue::pressEscape() {
    frames_.insert(frames_.end(), framesHeld, {.button = button_, .escape = true});
    frames_.push_back({.button = button_});
}

atari::Joystick StickQueue::nextFrame() {
    if (frames_.empty()) {
        return {.button = button_};
    }
    const atari::Joystick stick = frames_.front();
    frames_.pop_front();
    return stick;
}

} // namespace flagday::ui
