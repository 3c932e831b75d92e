#pragma once

#include "ui/board/view/board_item.h"

#include <QGraphicsView>

namespace flagday::ui {

/// The whole of a board that does not fit, with a frame round the part in sight. A press or a drag
/// takes the view there.
class Minimap : public QWidget {
    Q_OBJECT

public:
    Minimap(QGraphicsView& view, const BoardItem& item);

    /// Takes the board's shape, in a square of this side.
    void fitIn(int side);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseReleaseEvent(QMouseEvent* /*event*/) override {}

private:
    QTransform toMap() const;

    QGraphicsView& view_;
    const BoardItem& item_;
    TileSet dots_{1, {}};
};

} // namespace flagday::ui
