#pragma once

#include "core/input/mouse_gesture.h"
#include "ui/board/view/board_item.h"

#include <QGraphicsView>

namespace flagday::ui {

class Minimap;

/// How large the player wants a tile, in logical pixels, so that it means the same on every screen.
struct Zoom {
    static constexpr int largestSide = 160;

    /// 0 for a size that suits the game and the text.
    double side = 0;
    /// Otherwise a board that is too large for that side gets a smaller one.
    bool scrolls = false;
};

/// Shows a picture at a size that fits or that the player zoomed to, and pans it.
class BoardView : public QGraphicsView {
    Q_OBJECT

public:
    BoardView();

    BoardItem& item() const { return *item_; }
    const Picture& picture() const { return item_->picture(); }
    void setPicture(Picture picture, std::optional<Grid<Tile>> held = {});
    const Overlay& overlay() const { return item_->overlay(); }
    void setOverlay(Overlay overlay);
    void setLook(Look look);
    /// What else is drawn on a cell, in words.
    void setRemarks(std::function<QStringList(Cell)> remarks) { remarks_ = std::move(remarks); }
    /// Its place, and all that is shown there.
    QString nameOf(Cell cell) const;
    /// In logical pixels. A board that would need smaller tiles scrolls.
    void setLeastSide(int side);

    void setZoom(Zoom zoom);
    /// Positive steps zoom in.
    void zoom(int steps);
    void zoomToFit();
    /// In device pixels.
    int tileSide() const { return item_->tiles().side(); }
    /// Any less, and the board would shrink or scroll for want of it.
    int wantedWidth() const;

    /// Both of these work in the coordinates of the viewport.
    QRectF rectOf(Cell cell) const;
    std::optional<Cell> cellAt(QPointF point) const;
    void reveal(Cell cell);

signals:
    /// For whatever is not a pan. No cell means off the board.
    void moused(const QMouseEvent& event, std::optional<flagday::Cell> cell);
    /// This is sent when a screen reader acts on a cell.
    void acted(const flagday::Action& action);
    void zoomed(flagday::ui::Zoom zoom);
    void laidOut();
    void pictureChanged();
    void overlayChanged();
    /// Cells are no longer where they were on the screen.
    void cellsMoved();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    bool viewportEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QSize room() const;
    int sideFor(QSize room) const;
    bool scrolls() const;
    void layOut();
    void zoomAround(int steps, QPointF anchor);
    void scrollBy(QPoint distance);
    bool pans(const QMouseEvent& event);

    BoardItem* item_;
    Minimap* minimap_;
    Look look_;
    Zoom zoom_;
    int leastSide_ = 0;
    std::function<QStringList(Cell)> remarks_;
    /// All of the board is to be in sight, however small that makes it.
    bool whole_ = false;
    double laidOutRatio_ = 0;
    double unspentZoom_ = 0;
    std::optional<Cell> underMouse_;
    /// Where the middle button went down, or last dragged the board to.
    QPoint grabbed_;
    bool panning_ = false;
};

} // namespace flagday::ui
