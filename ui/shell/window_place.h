#pragma once

#include "ui/kit/preferences.h"

#include <QWidget>

namespace flagday::ui {

inline constexpr const char* geometryKey = "window/geometry";

/// Opens the window where it last was, and sees that all of its frame is on the screen.
class WindowPlace : public QObject {
public:
    WindowPlace(Preferences& preferences, QWidget& window);

    void save();
    /// Gives the window a smaller size for a while. What is saved is still its usual place.
    void shrinkTo(QSize size);
    void unshrink();
    void toggleFullScreen();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void keepOnScreen();

    Preferences& preferences_;
    QWidget& window_;
    /// The usual geometry, while the window is shrunk.
    QByteArray usual_;
};

} // namespace flagday::ui
