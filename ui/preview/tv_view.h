#pragma once

#include "ui/preview/tube.h"

#include <QWidget>

namespace flagday::ui {

/// A television set that shows a frame as large as fits, in the way that the settings ask for.
class TvView : public QWidget {
    Q_OBJECT

public:
    explicit TvView(Preferences& preferences);

    const atari::Frame& frame() const { return frame_; }
    void setFrame(const atari::Frame& frame);

    /// Fills the tube with this part of the frame, which must have the frame's shape.
    void setPart(QRect part);
    /// Maps the frame's pixels to the widget's.
    QTransform fromFrame() const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    /// A click on the badge changes the standard, whatever a subclass does with the mouse.
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

    QRectF tube() const;
    Look look() const { return {television_.tv}; }

private:
    Preferences& preferences_;
    atari::Television television_;
    atari::Frame frame_;
    QRect part_{0, 0, atari::Frame::width, atari::Frame::height};
    /// The frame in device pixels. Null until it is next painted.
    QImage image_;
};

} // namespace flagday::ui
