#pragma once

#include "ui/kit/preferences.h"

#include <QWidget>

namespace flagday::ui {

/// Opens the window where it last was, and sees that all of its frame is on the screen.
class WindowPlace : public QObject {
public:
    WindowPlace(Preferences& preferences, QWidget& window);

    void save();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void keepOnScreen();

    Preferences& preferences_;
    QWidget& window_;
};

} // namespace flagday::ui
