#pragma once

#include "ui/kit/context.h"

namespace flagday::ui {

class HelpPage : public Page {
    Q_OBJECT

public:
    explicit HelpPage(Context& context);

private:
    void showGame(GameId game);

    Context& context_;
    QVBoxLayout* sheet_;
};

} // namespace flagday::ui
