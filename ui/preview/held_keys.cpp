#include "ui/preview/held_keys.h"

#include "core/input/key_debouncer.h"

#include <QApplication>
#include <QKeyEvent>

namespace flagday::ui {

HeldKeys::HeldKeys(Time& time, StickQueue& queue)
    : queue_(queue), settles_(time, [this] { settleReleases(); }) {
    qApp->installEventFilter(this);
}

void HeldKeys::hold(Contact contact) {
    if (!pressing_) {
        queue_.push(contact);
    } else if (held_.try_emplace(*pressing_, HeldKey{contact}).second) {
        queue_.set(contact, true);
    }
}

void HeldKeys::releaseAll() {
    pressing_.reset();
    for (const auto& [key, held] : std::exchange(held_, {})) {
        queue_.set(held.contact, false);
    }
}

/// Each event comes by more than once, and only its first visit changes anything.
bool HeldKeys::eventFilter(QObject* /*receiver*/, QEvent* event) {
    if (event->type() == QEvent::KeyPress) {
        press(*static_cast<QKeyEvent*>(event));
    } else if (event->type() == QEvent::KeyRelease) {
        release(*static_cast<QKeyEvent*>(event));
    }
    return false;
}

void HeldKeys::press(const QKeyEvent& event) {
    // X repeats a key by a release and a press of the same moment, which Qt does not always mark.
    constexpr quint64 sameMomentMs = 3;
    pressing_ = event.key();
    if (const auto found = held_.find(event.key()); found != held_.end()) {
        auto& releasedAt = found->second.releasedAt;
        if (releasedAt &&
            (event.isAutoRepeat() || event.timestamp() - *releasedAt <= sameMomentMs)) {
            releasedAt.reset();
        }
    }
    settleReleases();
}

void HeldKeys::release(const QKeyEvent& event) {
    pressing_.reset();
    if (const auto found = held_.find(event.key()); found != held_.end() && !event.isAutoRepeat()) {
        found->second.releasedAt = event.timestamp();
        settles_.setIn(KeyDebouncer::settleTime);
    }
}

void HeldKeys::settleReleases() {
    for (auto entry = held_.begin(); entry != held_.end();) {
        if (entry->second.releasedAt) {
            queue_.set(entry->second.contact, false);
            entry = held_.erase(entry);
        } else {
            ++entry;
        }
    }
}

} // namespace flagday::ui
