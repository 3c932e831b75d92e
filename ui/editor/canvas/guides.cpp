#include "ui/editor/canvas/guides.h"

#include "ui/art/editor_icons.h"

#include <QPainter>
#include <QStyleOptionGraphicsItem>

namespace flagday::ui {
namespace {

/// More than any board at any zoom, so that the item need not follow the view's layout.
constexpr double guideReach = 1 << 20;
constexpr int smallestSideWithDetail = 24;

/// Light dashes on a dark line show on every tile.
void drawDashed(QPainter& painter, const QPolygon& points, QColor colour, int width) {
    painter.setPen(QPen(Qt::black, width, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    painter.drawPolyline(points);
    QPen dashes(colour, width, Qt::CustomDashLine, Qt::FlatCap, Qt::MiterJoin);
    dashes.setDashPattern({3, 2});
    painter.setPen(dashes);
    painter.drawPolyline(points);
}

int guideWidth(int side) {
    return std::clamp(side / 14, 2, 4);
}

void drawDashedFrame(QPainter& painter, const QRect& rect, QColor colour, int width) {
    const int inset = width / 2;
    drawDashed(painter, QPolygon(rect.adjusted(inset, inset, -inset, -inset), true), colour, width);
}

} // namespace

GuideItem::GuideItem(BoardView& view) : view_(view) {
    setFlag(ItemUsesExtendedStyleOption);
    view.scene()->addItem(this);
}

void GuideItem::setGuides(Guides guides) {
    if (guides != guides_) {
        guides_ = std::move(guides);
        update();
    }
}

QRectF GuideItem::boundingRect() const {
    return {0, 0, guideReach, guideReach};
}

void GuideItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option,
                      QWidget* /*widget*/) {
    const int width = guideWidth(view_.tileSide());
    const int side = view_.tileSide();
    const QRect exposed = option->exposedRect.toAlignedRect();
    const QRect cells(exposed.topLeft() / side - QPoint(1, 1), exposed.bottomRight() / side);
    paintHoles(*painter, cells);
    paintSolveSteps(*painter, guides_.solveSteps, cells, side, guides_.look);
    paintShown(*painter);
    if (guides_.player) {
        paintPlayer(*painter, *guides_.player);
    }
    paintMarked(*painter, option->exposedRect);
    paintAxes(*painter);
    if (guides_.selection) {
        drawDashedFrame(*painter, rectOf(*guides_.selection), Qt::white, width);
    }
    if (guides_.anchor) {
        drawDashedFrame(*painter, rectOf({*guides_.anchor, {1, 1}}),
                        guides_.look.colour(Hue::Green, 14), width);
    }
}

QRect GuideItem::rectOf(edit::Area area) const {
    const int side = view_.tileSide();
    return {QPoint(area.corner.x, area.corner.y) * side,
            QSize(area.size.width, area.size.height) * side};
}

void GuideItem::paintPlayer(QPainter& painter, Cell cell) {
    if (tiles_.side() != view_.tileSide() || tiles_.look() != guides_.look) {
        tiles_ = TileSet(view_.tileSide(), guides_.look);
    }
    // Here a frame means the cursor, which must show round the figure.
    const int frame = tiles_.side() / 7;
    const QRect tile = rectOf({cell, {1, 1}});
    const QRect figure = tile.adjusted(frame, frame, -frame, -frame);
    painter.drawImage(figure, tiles_.pointer(Pointer::Player, false),
                      figure.translated(-tile.topLeft()));
}

void GuideItem::paintShown(QPainter& painter) const {
    const int side = view_.tileSide();
    const QImage eye = paintSprite(editor_icons::eye, {Qt::white}, std::max(side / 30, 1));
    const int inset = std::max(side / 12, 1);
    const bool lightFloor = guides_.look.tiles == Tiles::ClassicGrey;
    for (const Cell cell : guides_.shown) {
        const QPoint corner = rectOf({cell, {1, 1}}).topLeft() + QPoint(inset, inset);
        // Among other numbers, an eye alone does not stand out.
        if (const Grid<Tile>& tiles = view_.picture().tiles;
            tiles.contains(cell) && isOpen(tiles[cell])) {
            painter.setCompositionMode(lightFloor ? QPainter::CompositionMode_Darken
                                                  : QPainter::CompositionMode_Lighten);
            painter.fillRect(rectOf({cell, {1, 1}}),
                             guides_.look.colour(Hue::Violet, lightFloor ? 11 : 3));
            painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
        }
        if (side >= smallestSideWithDetail) {
            painter.drawImage(corner, eye);
        } else {
            painter.fillRect(QRect(corner, QSize(side, side) / 4), Qt::white);
        }
    }
}

void GuideItem::paintMarked(QPainter& painter, const QRectF& exposed) const {
    const int side = view_.tileSide();
    const int leg = std::max(side * 4 / 9, 2);
    QImage corner(leg, leg, QImage::Format_ARGB32_Premultiplied);
    corner.fill(Qt::transparent);
    for (int row = 0; row < leg; ++row) {
        for (int column = row; column < leg; ++column) {
            corner.setPixelColor(column, row,
                                 column == row && side >= smallestSideWithDetail
                                     ? Qt::black
                                     : guides_.look.colour(Hue::Gold, 13));
        }
    }
    for (const Cell cell : guides_.marked) {
        if (const QRect tile = rectOf({cell, {1, 1}}); exposed.intersects(tile)) {
            painter.drawImage(tile.left() + side - leg - side / 16, tile.top(), corner);
        }
    }
}

/// In play a hole is nothing at all. Here it can be drawn on.
void GuideItem::paintHoles(QPainter& painter, const QRect& cells) const {
    const Grid<Tile>& tiles = view_.picture().tiles;
    const int dot = std::max(view_.tileSide() / 10, 1);
    for (const Cell cell : tiles.cells()) {
        if (tiles[cell] == Tile::Hole && cells.contains(cell.x, cell.y)) {
            painter.fillRect(
                QRect(rectOf({cell, {1, 1}}).center() - QPoint(dot, dot) / 2, QSize(dot, dot)),
                Qt::gray);
        }
    }
}

void GuideItem::paintAxes(QPainter& painter) const {
    using enum edit::Symmetry;
    const edit::Symmetry symmetry = guides_.symmetry;
    const QRect board = rectOf({{}, view_.picture().tiles.size()});
    const QPoint middle(board.width() / 2, board.height() / 2);
    const QColor colour = guides_.look.colour(Hue::Teal, 13);
    const int width = guideWidth(0);
    if (symmetry == LeftRight || symmetry == FourWay) {
        drawDashed(painter, {{middle.x(), 0}, {middle.x(), board.height()}}, colour, width);
    }
    if (symmetry == TopBottom || symmetry == FourWay) {
        drawDashed(painter, {{0, middle.y()}, {board.width(), middle.y()}}, colour, width);
    }
    if (symmetry == HalfTurn || symmetry == QuarterTurn) {
        painter.setPen(QPen(Qt::black, width));
        painter.setBrush(colour);
        painter.drawEllipse(middle, 3 * width, 3 * width);
    }
}

} // namespace flagday::ui
