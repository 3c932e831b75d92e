#include "ui/board/board_item.h"

#include "ui/board/overlay_painter.h"

#include <QPainter>
#include <QStyleOptionGraphicsItem>

namespace flagday::ui {

BoardItem::BoardItem() {
    setFlag(ItemUsesExtendedStyleOption);
}

void BoardItem::setPicture(Picture picture) {
    if (picture.tiles.size() != picture_.tiles.size()) {
        prepareGeometryChange();
        picture_ = std::move(picture);
        return;
    }
    QRect changed;
    if (picture.cursor != picture_.cursor || picture.pointer != picture_.pointer) {
        changed = rectOf(picture_.cursor) | rectOf(picture.cursor);
    }
    for (const Cell cell : picture.tiles.cells()) {
        if (picture.tiles[cell] != picture_.tiles[cell]) {
            changed |= rectOf(cell);
        }
    }
    picture_ = std::move(picture);
    if (!changed.isNull()) {
        update(changed);
    }
}

void BoardItem::setOverlay(Overlay overlay) {
    if (overlay != overlay_) {
        overlay_ = std::move(overlay);
        update();
    }
}

void BoardItem::setTiles(int side, Look look) {
    if (side != tiles_.side() || look != tiles_.look()) {
        prepareGeometryChange();
        tiles_ = TileSet(side, look);
    }
}

QRect BoardItem::rectOf(Cell cell) const {
    const int side = tiles_.side();
    return {cell.x * side, cell.y * side, side, side};
}

QRectF BoardItem::boundingRect() const {
    return {QPointF(), QSizeF(picture_.tiles.width(), picture_.tiles.height()) * tiles_.side()};
}

void BoardItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option,
                      QWidget* /*widget*/) {
    const int side = tiles_.side();
    const QRect exposed =
        option->exposedRect.toAlignedRect().adjusted(-1, -1, 1, 1) & boundingRect().toRect();
    if (exposed.isEmpty()) {
        return;
    }
    const QRect cells(QPoint(exposed.left() / side, exposed.top() / side),
                      QPoint(exposed.right() / side, exposed.bottom() / side));

    // At a fractional screen scale the view's origin can fall between two device pixels.
    const QTransform toDevice = painter->deviceTransform();
    painter->translate(std::round(toDevice.dx()) - toDevice.dx(),
                       std::round(toDevice.dy()) - toDevice.dy());

    painter->drawImage(cells.topLeft() * side, tiles_.paint(picture_.tiles, cells));
    paintOverlay(*painter, overlay_, cells, side, tiles_.look());
    painter->drawImage(rectOf(picture_.cursor).topLeft(), tiles_.pointer(picture_.pointer));
}

} // namespace flagday::ui
