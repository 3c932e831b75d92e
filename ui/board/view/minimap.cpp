#include "ui/board/view/minimap.h"

#include <QMouseEvent>
#include <QPainter>

namespace flagday::ui {

Minimap::Minimap(QGraphicsView& view, const BoardItem& item)
    : QWidget(&view), view_(view), item_(item) {
    setAccessibleName(tr("Map of the whole board"));
    setCursor(Qt::PointingHandCursor);
    hide();
}

void Minimap::fitIn(int side) {
    resize(item_.boundingRect()
               .size()
               .toSize()
               .scaled(side, side, Qt::KeepAspectRatio)
               .expandedTo({8, 8}));
}

void Minimap::paintEvent(QPaintEvent* /*event*/) {
    if (dots_.look() != item_.tiles().look()) {
        dots_ = TileSet(1, item_.tiles().look());
    }
    const Grid<Tile>& tiles = item_.paintedTiles();
    QPainter painter(this);
    painter.drawImage(rect(), dots_.paint(tiles, {0, 0, tiles.width(), tiles.height()}));
    const QRectF inSight =
        view_.mapToScene(view_.viewport()->rect()).boundingRect() & item_.boundingRect();
    const QRectF frame = toMap().mapRect(inSight).adjusted(1, 1, -1, -1);
    for (const QPen& pen : {QPen(Qt::black, 4), QPen(Qt::white, 2)}) {
        painter.setPen(pen);
        painter.drawRect(frame);
    }
}

void Minimap::mousePressEvent(QMouseEvent* event) {
    view_.centerOn(toMap().inverted().map(event->position()));
}

QTransform Minimap::toMap() const {
    const QSizeF board = item_.boundingRect().size();
    return QTransform::fromScale(width() / board.width(), height() / board.height());
}

} // namespace flagday::ui
