#pragma once

#include "core/storage/scores/past_games.h"
#include "ui/kit/context.h"
#include "ui/kit/controls/paged_list.h"
#include "ui/pages/scores/table_picker.h"

namespace flagday::ui {

/// Every finished game, won or not, the latest first.
class HistoryPage : public Page {
    Q_OBJECT

public:
    explicit HistoryPage(Context& context);

    void enter() override;

private:
    storage::PastFilter filter() const;
    void refilter();
    std::vector<PagedList::Entry> makeEntries(int first, int end);
    QWidget* makeEntry(const storage::PastGame& game);

    Context& context_;
    TablePicker* picker_;
    Stepper* kind_;
    QLabel* count_;
    PagedList* list_;
};

} // namespace flagday::ui
