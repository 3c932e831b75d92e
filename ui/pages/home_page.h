#pragma once

#include "ui/kit/context.h"

namespace flagday::ui {

class GameCard;
class TodayCard;

class HomePage : public Page {
    Q_OBJECT

public:
    explicit HomePage(Context& context);

    void enter() override;

private:
    QLayout* makePageButtons();
    void refreshCards();

    Context& context_;
    QList<GameCard*> cards_;
    TodayCard* today_ = nullptr;
};

} // namespace flagday::ui
