#pragma once

#include "ui/pages/scores/progress_panel.h"
#include "ui/pages/scores/table_picker.h"

namespace flagday::ui {

class StatisticsPanel : public ProgressPanel {
    Q_OBJECT

public:
    StatisticsPanel(Context& context, Page& page);

    void reload() override { picker_->reload(); }

private:
    void showFigures();
    void addFigure(const QString& caption, const QString& value);

    Context& context_;
    TablePicker* picker_;
    QHBoxLayout* grid_;
    QHBoxLayout* trends_;
    /// Holds both of those.
    QLayout* facts_ = nullptr;
};

} // namespace flagday::ui
