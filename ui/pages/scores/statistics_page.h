#pragma once

#include "ui/pages/scores/table_picker.h"

namespace flagday::ui {

class StatisticsPage : public Page {
    Q_OBJECT

public:
    explicit StatisticsPage(Context& context);

    void enter() override { picker_->reload(); }

private:
    void showFigures();
    void showTables();
    void addFigure(const QString& caption, const QString& value);

    Context& context_;
    TablePicker* picker_;
    QHBoxLayout* grid_;
    QHBoxLayout* trends_;
    /// Holds both of those.
    QLayout* facts_ = nullptr;
    Card* tables_;
};

} // namespace flagday::ui
