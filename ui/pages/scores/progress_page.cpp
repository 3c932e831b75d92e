#include "ui/pages/scores/progress_page.h"

#include "ui/pages/scores/game_list.h"
#include "ui/pages/scores/high_scores.h"
#include "ui/pages/scores/overview.h"
#include "ui/pages/scores/statistics_panel.h"

namespace flagday::ui {

ProgressPage::ProgressPage(Context& context)
    : Page("progress"), context_(context), holder_(makeColumn({}, 0)) {
    QVBoxLayout* body = layOutTitled(tr("Progress"));
    QWidget* tabs = makeTabs({tr("Overview"), tr("High scores"), tr("Games"), tr("Statistics")}, 0,
                             [this](int index) {
                                 showTab(index);
                                 panel_->reload();
                             });
    tabs->setObjectName("tabs");
    addBesideTitle(tabs);
    body->addLayout(holder_, 1);
    showTab(0);
}

void ProgressPage::showTab(int index) {
    // The new panel starts on the game of the old one, so that is taken away only afterwards.
    panel_ = index == 0   ? new Overview(context_, *this)
             : index == 1 ? static_cast<ProgressPanel*>(new HighScores(context_, *this))
             : index == 2 ? static_cast<ProgressPanel*>(new GameList(context_, *this))
                          : new StatisticsPanel(context_, *this);
    clearLayout(holder_);
    holder_->addWidget(panel_);
    panel_->show();
}

} // namespace flagday::ui
