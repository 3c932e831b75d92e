#pragma once

#include "ui/kit/context.h"

namespace flagday::ui {

class HomePage : public Page {
    Q_OBJECT

public:
    explicit HomePage(Context& context);

    void enter() override;

private:
    QLayout* makeDoors();

    Context& context_;
    QPushButton* continue_ = nullptr;
};

} // namespace flagday::ui
