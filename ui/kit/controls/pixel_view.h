#pragma once

#include "ui/kit/preferences.h"

#include <QTimer>
#include <QWidget>

#include <functional>

namespace flagday::ui {

/// Shows pixel art as large as fits, on whole device pixels.
class PixelView : public QWidget {
public:
    /// Draws an image for so many device pixels of room.
    using Painter = std::function<QImage(QSize room)>;

    /// The window keeps its own copy of what is shown, so the image is only worth its memory while
    /// it is being painted again and again, as in scrolling.
    static constexpr std::chrono::seconds imageKeptFor{1};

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
    void forgetImage();

    QSizeF leastSizeInEms_;
    Painter painter_;
    QSize drawnFor_;
    QImage image_;
    QTimer forgetting_;
};

} // namespace flagday::ui
