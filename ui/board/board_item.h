#pragma once

#include "ui/art/tile_set.h"
#include "ui/board/overlay.h"

#include <QGraphicsItem>

namespace flagday::ui {

/// The whole board as one item, which paints far faster than an item for each cell would.
/// Its coordinates are device pixels.
class BoardItem final : public QGraphicsItem {
public:
    BoardItem();

    const Picture& picture() const { return picture_; }
    void setPicture(Picture picture);
    const Overlay& overlay() const { return overlay_; }
    void setOverlay(Overlay overlay);
    const TileSet& tiles() const { return tiles_; }
    void setTiles(int side, Look look);

    QRect rectOf(Cell cell) const;

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    Picture picture_;
    Overlay overlay_;
    TileSet tiles_{1, {}};
};

} // namespace flagday::ui
