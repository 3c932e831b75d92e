#pragma once

#include <QGuiApplication>

namespace flagday::ui {

/// On Wayland a program may not place its windows, give them the keyboard or move the pointer.
inline bool onWayland() {
    return QGuiApplication::platformName().startsWith("wayland");
}

} // namespace flagday::ui
