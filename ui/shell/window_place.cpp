#include "ui/shell/window_place.h"

#include "ui/kit/platform.h"

#include <QEvent>
#include <QScreen>
#include <QWindow>

namespace flagday::ui {

namespace {

/// Window managers forget that a window was maximised while it fills the screen.
constexpr ToggleSetting maximisedBeforeFullScreen{"window/wasMaximised", false};
constexpr QSize firstWindowSize{1200, 780};
constexpr QSize smallestWindow{640, 480};
/// The real one is known only once the window is shown.
constexpr QMargins likelyFrame{4, 36, 4, 6};

} // namespace

WindowPlace::WindowPlace(Preferences& preferences, QWidget& window)
    : preferences_(preferences), window_(window) {
    window.setMinimumSize(smallestWindow);
    if (!window.restoreGeometry(preferences.value(geometryKey).toByteArray())) {
        const QSize screen = window.screen()->availableSize();
        const QSize room = screen.shrunkBy(likelyFrame);
        const QSize wanted = firstWindowSize.expandedTo(screen * .7);
        const bool fits = wanted.boundedTo(room) == wanted;
        window.resize(fits ? wanted : room);
        // Wayland does not say how much of the screen its panels take.
        if (!fits && onWayland()) {
            window.setWindowState(Qt::WindowMaximized);
        }
    }
    window.installEventFilter(this);
}

void WindowPlace::save() {
    preferences_.setValue(geometryKey, usual_.isEmpty() ? window_.saveGeometry() : usual_);
}

void WindowPlace::shrinkTo(QSize size) {
    if (window_.isFullScreen()) {
        return;
    }
    if (usual_.isEmpty()) {
        usual_ = window_.saveGeometry();
        window_.setWindowState(window_.windowState() & ~Qt::WindowMaximized);
    }
    // A fixed size is kept even by a window manager that is still undoing the maximising.
    window_.setFixedSize(size.boundedTo(window_.screen()->availableSize().shrunkBy(likelyFrame)));
}

void WindowPlace::unshrink() {
    if (!usual_.isEmpty()) {
        window_.setMaximumSize(QWIDGETSIZE_MAX, QWIDGETSIZE_MAX);
        window_.setMinimumSize(smallestWindow);
        window_.restoreGeometry(std::exchange(usual_, {}));
    }
}

void WindowPlace::toggleFullScreen() {
    if (window_.isFullScreen()) {
        preferences_.get(maximisedBeforeFullScreen) ? window_.showMaximized()
                                                    : window_.showNormal();
    } else {
        preferences_.set(maximisedBeforeFullScreen, window_.isMaximized());
        unshrink();
        window_.showFullScreen();
    }
}

bool WindowPlace::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::WindowActivate) {
        window_.removeEventFilter(this);
        keepOnScreen();
    }
    return false;
}

void WindowPlace::keepOnScreen() {
    const QMargins frame = window_.windowHandle()->frameMargins();
    const QRect room = window_.screen()->availableGeometry().marginsRemoved(frame);
    QRect place = window_.geometry();
    if (window_.isMaximized() || window_.isFullScreen() || room.contains(place)) {
        return;
    }
    place.setSize(place.size().boundedTo(room.size()));
    place.moveTo(std::clamp(place.left(), room.left(), room.right() + 1 - place.width()),
                 std::clamp(place.top(), room.top(), room.bottom() + 1 - place.height()));
    window_.setGeometry(place);
}

} // namespace flagday::ui
