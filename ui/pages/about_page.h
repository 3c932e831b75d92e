#pragma once

#include "ui/kit/context.h"

namespace flagday::ui {

class AboutPage : public Page {
    Q_OBJECT

public:
    explicit AboutPage(Context& context);
};

} // namespace flagday::ui
