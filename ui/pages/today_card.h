#pragma once

#include "ui/kit/context.h"
#include "ui/kit/controls/pixel_view.h"
#include "ui/kit/controls/widgets.h"

namespace flagday::storage {
struct BoardHistory;
} // namespace flagday::storage

namespace flagday::ui {

/// The home page's card for the daily boards. Each picture plays a short puzzle. Its main button
/// plays the first of those that is not solved, and then the long boards.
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
    };

    void addDaily(QBoxLayout* row, GameId game);
    void showDaily(Daily& daily, const catalog::Board& board, const storage::BoardHistory& known);
    std::optional<catalog::Puzzle> unsolvedLongBoard(QDate today) const;

    Context& context_;
    std::vector<Daily> dailies_;
    QLabel* date_;
    QPushButton* main_;
    QPushButton* practise_;
    /// What the main button plays.
    std::optional<catalog::Puzzle> next_;
};

} // namespace flagday::ui
