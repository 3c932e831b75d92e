#pragma once

#include "core/input/mouse_gesture.h"
#include "ui/board/board_item.h"

#include <QGraphicsView>

namespace flagday::ui {

std::optional<MouseButton> buttonOf(const QMouseEvent* event);

/// Shows a picture at a size that fits or that the player zoomed to, and turns the mouse over it
/// into actions.
class BoardView : public QGraphicsView {
    Q_OBJECT

public:
    BoardView();

    const Picture& picture() const { return item_->picture(); }
    void setPicture(Picture picture);
    const Overlay& overlay() const { return item_->overlay(); }
    void setOverlay(Overlay overlay);
    void setLook(Look look);

    /// Positive steps zoom in.
    void zoom(int steps);
    void zoomToFit();
    /// In device pixels.
    int tileSide() const { return item_->tiles().side(); }

    /// Both in the coordinates of the viewport.
    QRectF rectOf(Cell cell) const;
    std::optional<Cell> cellAt(QPointF point) const;
    void reveal(Cell cell);

signals:
    void acted(const flagday::Action& action);
    void pictureChanged();
    void overlayChanged();
    /// Cells are no longer where they were on the screen.
    void cellsMoved();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    enum class Sizing : std::uint8_t { Readable, Whole, Zoomed };

    int fittingSide() const;
    void layOut();
    void zoomAround(int steps, QPointF anchor);

    BoardItem* item_;
    Look look_;
    Sizing sizing_ = Sizing::Readable;
    /// In logical pixels, so that it means the same on every screen.
    double zoomedSide_ = 0;
    double laidOutRatio_ = 0;
    int wheelRemainder_ = 0;
    MouseGesture gesture_;
    std::optional<Cell> underMouse_;
    std::optional<quint64> lastPressInSight_;
};

} // namespace flagday::ui
