#pragma once

#include "ui/kit/context.h"
#include "ui/kit/pager.h"
#include "ui/pages/table_picker.h"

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
    void showGames();
    QWidget* makeEntry(const storage::PastGame& game);

    Context& context_;
    TablePicker* picker_;
    Stepper* kind_;
    Pager* pager_;
    QLabel* count_;
    Card* list_;
};

} // namespace flagday::ui
