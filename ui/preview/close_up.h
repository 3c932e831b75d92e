#pragma once

#include "ui/preview/live_screen.h"

#include <QWidget>

namespace flagday::ui {

/// A magnifying glass on the television, strong enough to part the scan lines. It shows the whole
/// of a small board, and the cursor's surroundings on a larger one.
class CloseUp : public QWidget {
    Q_OBJECT

public:
    CloseUp(Preferences& preferences, LiveScreen& live);

    /// What it shows, in the frame's pixels. Empty if there is no room to be of use.
    QRect part() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Device pixels to one of the frame's.
    QSizeF zoom() const;
    QRect board() const;

    Preferences& preferences_;
    LiveScreen& live_;
};

} // namespace flagday::ui
