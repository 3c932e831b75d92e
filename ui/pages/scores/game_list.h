#pragma once

#include "core/storage/scores/past_games.h"
#include "ui/kit/context.h"
#include "ui/kit/controls/paged_list.h"
#include "ui/pages/scores/progress_panel.h"
#include "ui/pages/scores/table_picker.h"

namespace flagday::ui {

/// Every finished game, won or not, to be filtered, sorted, reviewed or cleared.
class GameList : public ProgressPanel {
    Q_OBJECT

public:
    GameList(Context& context, Page& page);

    void reload() override;

private:
    storage::PastFilter filter() const;
    /// Shows the page of the game at this place in the list.
    void showFrom(int first);
    void refilter() { showFrom(0); }
    void askToClear();
    void showChange(bool written);
    std::vector<PagedList::Entry> makeEntries(int first, int end);
    QWidget* makeEntry(const storage::PastGame& game);

    Context& context_;
    TablePicker* picker_;
    Stepper* kind_;
    Stepper* order_;
    QPushButton* clear_;
    QPushButton* undo_;
    QLabel* count_;
    PagedList* list_;
};

} // namespace flagday::ui
