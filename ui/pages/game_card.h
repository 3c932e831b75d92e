#pragma once

#include "ui/kit/context.h"
#include "ui/kit/picked_deal.h"
#include "ui/kit/pixel_view.h"
#include "ui/kit/stepper.h"

namespace flagday::ui {

/// A game on the home page: its picture, its level and way to play, and the button that starts it.
class GameCard : public Card {
    Q_OBJECT

public:
    GameCard(Context& context, GameId game);

    QPushButton* playButton() const { return play_; }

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
};

} // namespace flagday::ui
