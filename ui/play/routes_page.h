#pragma once

#include "core/catalog/advisor.h"
#include "ui/kit/context.h"
#include "ui/kit/page.h"

namespace flagday::ui {

/// A win beside par, a move at a time.
class RoutesPage : public Page {
    Q_OBJECT

public:
    RoutesPage(Context& context, const catalog::Situation& won, const catalog::Par& par);
};

} // namespace flagday::ui
