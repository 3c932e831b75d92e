#pragma once

#include "ui/kit/context.h"
#include "ui/kit/controls/widgets.h"

namespace flagday::ui {

/// A game on the home page: its picture, one main button for the next thing to do, and free play.
class GameCard : public Card {
    Q_OBJECT

public:
    GameCard(Context& context, GameId game);

    /// Works out the next thing again: an unfinished game, the next lesson, or else a new game.
    void refresh();
    QPushButton* mainButton() const { return main_; }

private:
    void showLevel();

    Context& context_;
    GameId game_;
    std::function<void()> next_;
    QPushButton* main_;
    QPushButton* freePlay_;
};

} // namespace flagday::ui
