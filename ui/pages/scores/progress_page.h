#pragma once

#include "ui/pages/scores/progress_panel.h"

namespace flagday::ui {

/// All that the player has achieved: an overview, the high scores, every game, and the statistics.
class ProgressPage : public Page {
    Q_OBJECT

public:
    explicit ProgressPage(Context& context);

    void enter() override { panel_->reload(); }

private:
    void showTab(int index);

    Context& context_;
    QVBoxLayout* holder_;
    ProgressPanel* panel_ = nullptr;
};

} // namespace flagday::ui
