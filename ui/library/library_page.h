#pragma once

#include "ui/kit/context.h"
#include "ui/kit/pager.h"
#include "ui/library/board_tile.h"

class QLineEdit;
class QProgressBar;

namespace flagday::ui {

/// The shelves at the left, and a page of the chosen one's boards.
class LibraryPage : public Page {
    Q_OBJECT

public:
    enum class Opening : std::uint8_t { LastShelf, DailyBoards, OwnBoards };

    LibraryPage(Context& context, Opening opening);

    void enter() override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    Shelf& shelf() { return shelves_[shelfIndex_]; }
    QLayout* makeSidebar();
    QLayout* makeShelfHeading();
    /// Makes as many tiles as suit the room and the shelf, and turns to the page of a board.
    void fitTiles(int board);
    Size gridSize();

    void turnToShelf(int index);
    void showShelf();
    void showProgress(int count);
    void showTiles();
    void pointAt(BoardTile* tile);

    void choose(BoardTile* tile);
    void askForName(const ShelfBoard& board);
    void duplicate(const ShelfBoard& board);
    void remove(const ShelfBoard& board);
    void askForVersion(const ShelfBoard& board);
    void undo();
    void showChange(bool done);

    Context& context_;
    std::vector<Shelf> shelves_;
    int shelfIndex_;
    std::optional<storage::Change> lastChange_;
    Pager* pager_;
    QWidget* empty_;
    QWidget* grid_;
    Size laidOut_;
    /// Those beyond the size of the grid are spare.
    QList<BoardTile*> tiles_;
    /// The tile that last had the focus, whose board the Share menu offers.
    BoardTile* current_ = nullptr;
    QLabel* summary_ = nullptr;
    QProgressBar* progress_ = nullptr;
    QLineEdit* search_ = nullptr;
    QPushButton* undo_ = nullptr;
    QPushButton* export_ = nullptr;
};

} // namespace flagday::ui
