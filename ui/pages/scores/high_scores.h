#pragma once

#include "ui/pages/scores/everyones_scores.h"
#include "ui/pages/scores/progress_panel.h"
#include "ui/pages/scores/table_picker.h"

namespace flagday::ui {

/// The top ten of each table, each with its replay.
class HighScores : public ProgressPanel {
    Q_OBJECT

public:
    HighScores(Context& context, Page& page);

    void reload() override { picker_->reload(); }

private:
    void showTable();
    void addStripe(int place);
    void addHeadings(const storage::TableKey& key);
    void addScore(int place, const storage::TableKey& key, const OwnedScore& owned);
    void watch(const OwnedScore& owned);
    void exportCsv();

    Context& context_;
    TablePicker* picker_;
    QPushButton* byMoves_;
    QPushButton* everyone_;
    QGridLayout* grid_;
};

} // namespace flagday::ui
