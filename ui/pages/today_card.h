#pragma once

#include "ui/board/star_row.h"
#include "ui/kit/context.h"
#include "ui/kit/controls/widgets.h"

namespace flagday::ui {

/// On the home page: the daily board of each game, and the streak.
class TodayCard : public Card {
    Q_OBJECT

public:
    explicit TodayCard(Context& context);

    /// Reads the date and the store again.
    void refresh();

private:
    struct Daily {
        GameId game;
        PixelView* cover;
        QPushButton* play;
        QLabel* statusText;
        StarRow* stars;
    };

    void addDaily(GameId game);
    void showDaily(const Daily& daily, QDate today);

    Context& context_;
    std::vector<Daily> dailies_;
    QLabel* date_;
    PixelView* week_;
    QLabel* streak_;
};

} // namespace flagday::ui
