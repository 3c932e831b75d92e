#pragma once

#include "ui/kit/context.h"
#include "ui/kit/pager.h"
#include "ui/library/board_tile.h"
#include "ui/library/shelf_list.h"

class QLineEdit;
class QProgressBar;

namespace flagday::ui {

/// The shelves at the left, and a page of the chosen one's boards.
class LibraryPage : public Page {
    Q_OBJECT

public:
    explicit LibraryPage(Context& context);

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

    void readShelves();
    void turnToShelf(int index);
    void showShelf();
    void showUndo();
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
    int shelfIndex_ = 0;
    ShelfList* list_ = new ShelfList;
    std::optional<storage::Change> lastChange_;
    Pager* pager_;
    QWidget* empty_;
    QWidget* grid_;
    Size laidOut_;
    /// Those beyond the size of the grid are spare.
    QList<BoardTile*> tiles_;
    /// The board that was last pointed at, which the Share menu offers. It is a copy, because a
    /// tile
    /// gets another board whenever the page turns or the window is resized.
    std::optional<ShelfBoard> subject_;
    /// The tile that last had the focus.
    BoardTile* current_ = nullptr;
    QLabel* summary_ = nullptr;
    QProgressBar* progress_ = nullptr;
    QLineEdit* search_ = nullptr;
    QPushButton* undo_ = nullptr;
    QPushButton* export_ = nullptr;
    QPushButton* editPack_ = nullptr;
    QPushButton* packDeeds_ = nullptr;
    QLabel* note_ = nullptr;
};

/// Opens the library at a pack that the player keeps, or else at their own boards.
void showInLibrary(Context& context, std::optional<storage::PackId> pack);

} // namespace flagday::ui
