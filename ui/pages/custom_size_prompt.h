#pragma once

#include "core/catalog/games.h"
#include "ui/kit/context.h"
#include "ui/kit/controls/stepper.h"
#include "ui/kit/stage/prompt.h"

namespace flagday::ui {

/// Asks for a width, a height and a number of mines, within what can be dealt.
class CustomSizePrompt : public Prompt {
    Q_OBJECT

public:
    CustomSizePrompt(const catalog::DealRequest& request,
                     const std::function<void(const catalog::DealRequest&)>& chosen);

private:
    Stepper* addNumber(const QString& name, int least, int most, int& value);
    void check();

    catalog::DealRequest request_;
    QLabel* note_;
    QPushButton* play_;
};

/// Remembers the size, and deals it.
void askForCustomSize(Context& context, GameId game);

} // namespace flagday::ui
