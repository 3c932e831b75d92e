#pragma once

#include "ui/art/tile_set.h"
#include "ui/board/view/motion.h"
#include "ui/board/view/overlay.h"

#include <QGraphicsItem>

namespace flagday::ui {

/// The whole board as one item, which paints far faster than an item for each cell would.
/// Its coordinates are device pixels.
class BoardItem final : public QGraphicsItem {
public:
    BoardItem();

    const Picture& picture() const { return picture_; }
    /// With `held` tiles, those are painted, and a small patch on each shows what it has become.
    void setPicture(Picture picture, std::optional<Grid<Tile>> held);
    const Grid<Tile>& paintedTiles() const { return held_ ? *held_ : picture_.tiles; }
    void setCursorFramed(bool framed);
    const Overlay& overlay() const { return overlay_; }
    void setOverlay(Overlay overlay);
    const TileSet& tiles() const { return tiles_; }
    void setTiles(int side, Look look);

    /// It takes the place of one that moves the same thing.
    void addMotion(const Motion& motion);
    /// False once nothing moves.
    bool advanceMotions(Millis now);

    QRect rectOf(Cell cell) const;

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void dropMotions(const std::function<bool(Motion&)>& unwanted);
    void paintPatches(QPainter& painter, const QRect& cells) const;

    Picture picture_;
    std::optional<Grid<Tile>> held_;
    bool cursorFramed_ = true;
    std::vector<Motion> motions_;
    Overlay overlay_;
    TileSet tiles_{1, {}};
};

} // namespace flagday::ui
