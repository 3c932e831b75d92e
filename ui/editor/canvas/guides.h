#pragma once

#include "core/edit/tools.h"
#include "ui/board/view/board_view.h"
#include "ui/editor/canvas/path_view.h"

namespace flagday::ui {

/// What the editor draws over the tiles.
struct Guides {
    std::optional<edit::Area> selection;
    edit::Symmetry symmetry = edit::Symmetry::None;
    /// The first pick of a stroke.
    std::optional<Cell> anchor;
    /// A start that is a figure and not a tile.
    std::optional<Cell> player;
    /// The squares that begin shown, or the clues.
    std::vector<Cell> shown;
    /// The cells that the verdict speaks of. Frames on so many would hide the cursor.
    std::vector<Cell> marked;
    /// The solve path. May be empty.
    SolveSteps solveSteps;
    Look look;

    friend bool operator==(const Guides&, const Guides&) = default;
};

/// Lies over the board's own item, and like it is laid out in device pixels.
class GuideItem final : public QGraphicsItem {
public:
    /// The view's scene takes the item.
    explicit GuideItem(BoardView& view);

    const Guides& guides() const { return guides_; }
    void setGuides(Guides guides);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    QRect rectOf(edit::Area area) const;
    void paintPlayer(QPainter& painter, Cell cell);
    void paintShown(QPainter& painter) const;
    void paintMarked(QPainter& painter, const QRectF& exposed) const;
    void paintAxes(QPainter& painter) const;
    void paintHoles(QPainter& painter, const QRect& cells) const;

    const BoardView& view_;
    Guides guides_;
    TileSet tiles_{1, {}};
};

} // namespace flagday::ui
