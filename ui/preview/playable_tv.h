#pragma once

#include "ui/board/board_panel.h"
#include "ui/preview/live_screen.h"
#include "ui/preview/tv_view.h"

namespace flagday::ui {

/// The television in a board's place, for as long as it lives. The board keeps the keyboard
/// focus underneath; this takes the mouse, and shows hints and odds over the picture.
class PlayableTv : public TvView {
    Q_OBJECT

public:
    PlayableTv(Context& context, LiveScreen& live, BoardPanel& panel);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QRectF rectOf(Cell cell) const;
    std::optional<Cell> cellAt(QPointF point) const;
    /// The columns and rows that are on the screen.
    QRect cellsInSight() const;
    void pointAt(std::optional<Cell> cell);
    void scroll(int right, int down);
    void scrollTowardsMouse();
    /// Zooms in until dwell can tell the cells apart. It returns false if that would hide some.
    bool fitForDwell();
    void followSize();

    Context& context_;
    LiveScreen& live_;
    BoardPanel& panel_;
    std::optional<Cell> underMouse_;
    QPointF mouse_;
    int wheelRemainder_ = 0;
    Alarm nextScroll_;
    Alarm sizeSettles_{context_.time, [this] { followSize(); }};
};

} // namespace flagday::ui
