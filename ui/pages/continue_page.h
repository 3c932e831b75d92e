#pragma once

#include "core/storage/rounds.h"
#include "ui/kit/context.h"
#include "ui/kit/pager.h"

namespace flagday::ui {

/// The unfinished rounds, newest first.
class ContinuePage : public Page {
    Q_OBJECT

public:
    explicit ContinuePage(Context& context);

    void enter() override;

private:
    void showRounds();
    QWidget* makeEntry(const storage::SavedRound& round);

    Context& context_;
    std::vector<storage::SavedRound> rounds_;
    QHBoxLayout* list_;
    Pager* pager_;
};

/// Goes on with the only unfinished round, or shows the list.
void continueOrChoose(Context& context);

} // namespace flagday::ui
