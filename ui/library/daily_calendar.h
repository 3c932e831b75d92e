#pragma once

#include "ui/kit/context.h"
#include "ui/kit/controls/stepper.h"

namespace flagday::ui {

/// A month of the short or the long daily boards. Each day that has come has a button for each
/// game, which plays its board and shows whether that is solved.
class DailyCalendar : public QWidget {
    Q_OBJECT

public:
    explicit DailyCalendar(Context& context);

    void reload();
    /// The first button of today, or null if another month is shown.
    QWidget* todaysButton() const;

signals:
    void refilled();

private:
    struct Daily {
        GameId game;
        QDate day;
        QPushButton* button;
    };

    QDate firstDayOf(int monthsAhead) const;
    QWidget* makeDay(QDate day, bool won);
    void markSolved();

    Context& context_;
    catalog::DailyLength length_ = catalog::DailyLength::Short;
    Stepper* month_;
    QLabel* streak_;
    QVBoxLayout* weeks_;
    std::vector<Daily> dailies_;
    Job dealing_{context_.jobs};
};

} // namespace flagday::ui
