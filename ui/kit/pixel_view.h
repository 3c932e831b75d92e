#pragma once

#include <QWidget>

#include <functional>

namespace flagday::ui {

/// Shows pixel art as large as fits, on whole device pixels.
class PixelView : public QWidget {
public:
    /// Draws an image for so many device pixels of room.
    using Painter = std::function<QImage(QSize room)>;

    PixelView(QSize hint, Painter painter);

    void setPainter(Painter painter);
    QSize sizeHint() const override { return hint_; }
    QSize minimumSizeHint() const override { return hint_ / 2; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QSize hint_;
    Painter painter_;
    QSize drawnFor_;
    QImage image_;
};

} // namespace flagday::ui
