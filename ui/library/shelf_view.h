#pragma once

#include "ui/kit/controls/paged_list.h"
#include "ui/library/board_tile.h"

namespace flagday::ui {

/// The boards of a shelf as rows of tiles, a page at a time. A chapter begins a row, under its
/// title and its stars.
class ShelfView : public QWidget {
    Q_OBJECT

public:
    ShelfView(Context& context, std::function<const Shelf&()> shelf,
              std::function<QWidget*()> emptyNote);

    Stepper* pager() const { return rows_->pager(); }
    /// Makes as many tiles as suit this much room, and stays with the board that has the focus.
    void fitTo(QSize room);
    void reload() { rows_->reload(); }
    /// Turns to a board, and returns its tile. It returns null if the shelf has no such board.
    BoardTile* turnTo(int board);

signals:
    void focused(flagday::ui::BoardTile* tile);
    void chosen(flagday::ui::BoardTile* tile);
    /// A right click asks for all that can be done with the board.
    void optionsWanted(flagday::ui::BoardTile* tile);
    void refilled();

private:
    struct Row {
        int first;
        int end;
        /// The chapter that this row begins, if it does.
        std::optional<Chapter> chapter;
        int chapterEnd = 0;
    };

    std::vector<Row> rows() const;
    QWidget* makeRow(const Row& row, std::span<const ShelfBoard> boards);
    QWidget* makeHeading(const Row& row) const;
    BoardTile* makeTile(ShelfBoard board, int index);

    Context& context_;
    std::function<const Shelf&()> shelf_;
    Size grid_{4, 2};
    /// The place on the shelf of the board that last had the focus.
    int current_ = 0;
    /// Every row of the shelf, as it was when the page in sight was made.
    std::vector<Row> allRows_;
    PagedList* rows_;
};

} // namespace flagday::ui
