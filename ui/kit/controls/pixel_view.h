#pragma once

#include "ui/kit/preferences.h"

#include <QWidget>

#include <functional>

namespace flagday::ui {

/// Shows pixel art as large as fits, on whole device pixels.
class PixelView : public QWidget {
public:
    /// Draws an image for so many device pixels of room.
    using Painter = std::function<QImage(QSize room)>;

    PixelView(QSizeF leastSizeInEms, Painter painter);

    void setPainter(Painter painter);
    /// Paints in the player's chosen colours, and again whenever they change.
    void paintWith(Preferences& preferences,
                   const std::function<QImage(QSize room, Look)>& painter);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QSizeF leastSizeInEms_;
    Painter painter_;
    QSize drawnFor_;
    QImage image_;
};

} // namespace flagday::ui
