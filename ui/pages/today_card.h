#pragma once

#include "ui/kit/context.h"
#include "ui/kit/controls/pixel_view.h"
#include "ui/kit/controls/widgets.h"

namespace flagday::ui {

/// The home page's card for the daily boards. Its main button plays the first that is not solved,
/// and each picture plays its own.
class TodayCard : public Card {
    Q_OBJECT

public:
    explicit TodayCard(Context& context);

    /// Reads the date and the store again.
    void refresh();

private:
    struct Daily {
        GameId game;
        QPushButton* button;
        PixelView* cover;
        QLabel* status;
        bool solved = false;
    };

    void addDaily(QBoxLayout* row, GameId game);
    void showDaily(Daily& daily, QDate today);
    void play(GameId game);

    Context& context_;
    std::vector<Daily> dailies_;
    QLabel* date_;
    QPushButton* main_;
};

} // namespace flagday::ui
