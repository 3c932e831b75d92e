#include "ui/preview/stick_queue.h"

#include <utility>

namespace flagday::ui {
namespace {

constexpr int framesHeld = 2;

atari::Joystick withClosed(atari::Joystick stick, Contact contact) {
    using atari::Joystick;
    for (const auto& [one, other] : {std::pair(&Joystick::up, &Joystick::down),
                                     std::pair(&Joystick::left, &Joystick::right)}) {
        if (contact == one || contact == other) {
            stick.*one = stick.*other = false;
        }
    }
    stick.*contact = true;
    return stick;
}

} // namespace

void StickQueue::set(const std::vector<Contact>& contacts, bool down) {
    bool changed = false;
    for (const Contact contact : contacts) {
        changed = changed || last_.*contact != down;
        last_ = down ? withClosed(last_, contact) : last_;
        last_.*contact = down;
    }
    if (changed) {
        frames_.insert(frames_.end(), framesHeld, last_);
    }
}

void StickQueue::push(Contact contact) {
    showBriefly(withClosed(last_, contact));
}

void StickQueue::tap() {
    set(&atari::Joystick::button, true);
    set(&atari::Joystick::button, false);
}

void StickQueue::pressEscape() {
    atari::Joystick stick = last_;
    stick.key = atari::Key::Escape;
    showBriefly(stick);
}

void StickQueue::showBriefly(atari::Joystick stick) {
    frames_.insert(frames_.end(), framesHeld, stick);
    frames_.push_back(last_);
}

atari::Joystick StickQueue::nextFrame() {
    if (frames_.empty()) {
        return last_;
    }
    const atari::Joystick stick = frames_.front();
    frames_.pop_front();
    return stick;
}

} // namespace flagday::ui
