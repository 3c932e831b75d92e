#pragma once

#include "core/storage/library/changes.h"
#include "core/storage/library/packs.h"
#include "ui/kit/context.h"
#include "ui/kit/controls/paged_list.h"
#include "ui/library/board_tile.h"
#include "ui/library/daily_calendar.h"
#include "ui/library/shelf_list.h"
#include "ui/library/shelf_view.h"

class QLineEdit;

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
    QLayout* makeShelfHeading();
    void fitTiles();
    QWidget* makeNote();

    void readShelves();
    void turnToShelf(int index);
    void showShelf();
    void showControls();
    void showUndo();
    void showSummary(int count);
    /// Turns to a board of the shelf, and gives it the focus.
    void pointAt(int index);

    void choose(BoardTile* tile);
    void showSheet(BoardTile* tile);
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
    ShelfView* tiles_;
    DailyCalendar* calendar_;
    /// The board that last had the focus, which the Share menu offers.
    std::optional<ShelfBoard> subject_;
    QLabel* summary_ = nullptr;
    QWidget* heading_ = nullptr;
    /// The buttons that only My boards has.
    QWidgetList ownButtons_;
    QLineEdit* search_ = nullptr;
    QPushButton* hideAnswers_ = nullptr;
    QPushButton* undo_ = nullptr;
    QPushButton* export_ = nullptr;
    QPushButton* editPack_ = nullptr;
    QPushButton* markbook_ = nullptr;
    QPushButton* packActions_ = nullptr;
    QLabel* note_ = nullptr;
};

/// Opens the library at a pack that the player keeps, or else at their own boards.
void showInLibrary(Context& context, std::optional<storage::PackId> pack);

} // namespace flagday::ui
