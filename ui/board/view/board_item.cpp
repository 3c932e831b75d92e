#include "ui/board/view/board_item.h"

#include "ui/board/view/overlay_painter.h"
#include "ui/board/view/route_painter.h"
#include "ui/board/view/thinking_painter.h"

#include <QPainter>
#include <QStyleOptionGraphicsItem>

namespace flagday::ui {

BoardItem::BoardItem() {
    setFlag(ItemUsesExtendedStyleOption);
}

void BoardItem::setPicture(Picture picture, std::optional<Grid<Tile>> held) {
    const bool resized = picture.tiles.size() != picture_.tiles.size();
    if (resized || picture.header.status == Status::Paused) {
        dropMotions([](const Motion&) { return true; });
    }
    if (held != held_) {
        held_ = std::move(held);
        update();
    }
    if (resized) {
        prepareGeometryChange();
        picture_ = std::move(picture);
        return;
    }
    QRect changed;
    if (picture.cursor != picture_.cursor || picture.pointer != picture_.pointer ||
        picture.header.status != picture_.header.status) {
        changed = rectOf(picture_.cursor) | rectOf(picture.cursor);
    }
    if (picture.stillNeeded != picture_.stillNeeded || (picture.stillNeeded && !changed.isNull())) {
        const int side = tiles_.side();
        changed =
            (rectOf(picture_.cursor) | rectOf(picture.cursor)).adjusted(-side, -side, side, side);
    }
    for (const Cell cell : picture.tiles.cells()) {
        if (picture.tiles[cell] != picture_.tiles[cell] ||
            picture.noteAt(cell) != picture_.noteAt(cell)) {
            // A hole that comes or goes changes the outline elsewhere.
            const bool reshaped =
                picture.tiles[cell] == Tile::Hole || picture_.tiles[cell] == Tile::Hole;
            changed |= reshaped ? boundingRect().toRect() : rectOf(cell);
        }
    }
    picture_ = std::move(picture);
    if (!changed.isNull()) {
        update(changed);
    }
}

void BoardItem::setCursorFramed(bool framed) {
    if (std::exchange(cursorFramed_, framed) != framed) {
        update();
    }
}

void BoardItem::addMotion(const Motion& motion) {
    dropMotions([&](const Motion& other) { return other.movesPlayer() == motion.movesPlayer(); });
    motions_.push_back(motion);
}

bool BoardItem::advanceMotions(Millis now) {
    dropMotions([now](Motion& motion) { return !motion.advance(now); });
    return !motions_.empty();
}

void BoardItem::dropMotions(const std::function<bool(Motion&)>& unwanted) {
    for (auto motion = motions_.begin(); motion != motions_.end();) {
        update(tiles_.rectOf(motion->cells()));
        motion = unwanted(*motion) ? motions_.erase(motion) : motion + 1;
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

    painter->setClipRect(exposed, Qt::IntersectClip);
    painter->drawImage(cells.topLeft() * side, tiles_.paint(paintedTiles(), cells));
    QPointF offset;
    Pose pose = picture_.header.status == Status::Won ? Pose::Cheering : Pose::Standing;
    for (const Motion& motion : motions_) {
        motion.paint(*painter, tiles_, paintedTiles(), cells);
        offset += motion.playerOffset();
        if (motion.movesPlayer()) {
            pose = motion.kind() == Motion::Kind::Hop ? Pose::Walking : Pose::Bumping;
        }
    }
    if (held_) {
        paintPatches(*painter, cells);
    }
    paintNotes(*painter, picture_, cells, side, tiles_.look());
    // A hint has its own things to point at.
    const bool pointing = picture_.stillNeeded && cursorFramed_ && overlay_.marks.empty();
    if (pointing) {
        paintNeighbourhood(*painter, picture_.tiles, picture_.cursor, side);
    }
    paintOverlay(*painter, overlay_, picture_.tiles, cells, side, tiles_.look());
    painter->drawImage(rectOf(picture_.cursor).topLeft() + (offset * side).toPoint(),
                       tiles_.pointer(picture_.pointer, cursorFramed_, pose));
    if (pointing) {
        paintStillNeeded(*painter, picture_, side, tiles_.look());
    }
    paintRoute(*painter, overlay_.path, side, tiles_.look());
}

/// A patch is under a quarter of its tile, so that all of them together are no flash.
void BoardItem::paintPatches(QPainter& painter, const QRect& cells) const {
    const int inset = tiles_.side() * 27 / 100;
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            if (const Tile tile = picture_.tiles[{x, y}]; tile != paintedTiles()[{x, y}]) {
                painter.drawImage(rectOf({x, y}).adjusted(inset, inset, -inset, -inset),
                                  tiles_.image(tile));
            }
        }
    }
}

} // namespace flagday::ui
