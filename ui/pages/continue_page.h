#pragma once

#include "core/storage/scores/rounds.h"
#include "ui/kit/context.h"
#include "ui/kit/controls/paged_list.h"

namespace flagday::ui {

/// The unfinished rounds, newest first.
class ContinuePage : public Page {
    Q_OBJECT

public:
    explicit ContinuePage(Context& context);

    void enter() override;

private:
    QWidget* makeEntry(const storage::SavedRound& round);

    Context& context_;
    std::vector<storage::SavedRound> rounds_;
    PagedList* list_;
};

/// Goes on with the only unfinished round, or shows the list.
void continueOrChoose(Context& context);

} // namespace flagday::ui
