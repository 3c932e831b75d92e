#pragma once

#include "core/storage/library/changes.h"
#include "core/storage/library/packs.h"
#include "ui/kit/context.h"
#include "ui/kit/controls/paged_list.h"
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
    Size gridSize();
    std::vector<PagedList::Entry> makeTiles(int first, int end);
    QWidget* makeNote();

    void readShelves();
    void turnToShelf(int index);
    void showShelf();
    void showControls();
    void showUndo();
    void showProgress(int count);
    /// Turns to a board of the shelf, and gives it the focus.
    void pointAt(int index);

    void choose(BoardTile* tile);
    void askForName(const ShelfBoard& board);
    void duplicate(const ShelfBoard& board);
    void remove(const ShelfBoard& board);
    void askForVersion(const ShelfBoard& board);
    void undo();
    void askToUndo();
    void showChange(bool done);

    Context& context_;
    std::vector<Shelf> shelves_;
    int shelfIndex_ = 0;
    ShelfList* list_ = new ShelfList;
    std::optional<storage::Change> lastChange_;
    PagedList* tiles_;
    /// The board that last had the focus, which the Share menu offers.
    std::optional<ShelfBoard> subject_;
    QLabel* summary_ = nullptr;
    QProgressBar* progress_ = nullptr;
    QLineEdit* search_ = nullptr;
    QPushButton* undo_ = nullptr;
    QPushButton* export_ = nullptr;
    QPushButton* editPack_ = nullptr;
    QPushButton* packActions_ = nullptr;
    QLabel* note_ = nullptr;
};

/// Opens the library at a pack that the player keeps, or else at their own boards.
void showInLibrary(Context& context, std::optional<storage::PackId> pack);

} // namespace flagday::ui
