#pragma once

#include "ui/games/picked_deal.h"
#include "ui/kit/context.h"
#include "ui/kit/controls/pixel_view.h"
#include "ui/kit/controls/stepper.h"

namespace flagday::ui {

/// A game on the home page: its picture, what is next in its pack, and the level to deal.
class GameCard : public Card {
    Q_OBJECT

public:
    GameCard(Context& context, GameId game);

    /// Reads the progress in the game's pack again.
    void refresh();

    /// The next lesson for a newcomer and for whoever is taking them, and else Play.
    QPushButton* firstChoice() const { return learning_ ? next_ : play_; }

private:
    QString nameOfLevel(int level) const;
    void showPick();

    Context& context_;
    GameId game_;
    PickedDeal picked_;
    PixelView* picture_;
    Stepper* level_;
    Stepper* variant_;
    QLabel* note_;
    QPushButton* play_;
    QPushButton* next_;
    QLabel* progress_;
    std::optional<catalog::Puzzle> nextBoard_;
    bool learning_ = false;
};

} // namespace flagday::ui
