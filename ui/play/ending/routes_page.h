#pragma once

#include "core/catalog/hint_solver.h"
#include "ui/kit/context.h"
#include "ui/kit/stage/page.h"

namespace flagday::ui {

/// A win beside par, a stretch at a time.
class RoutesPage : public Page {
    Q_OBJECT

public:
    RoutesPage(Context& context, const catalog::GameSnapshot& won, const catalog::Par& par);
};

/// Works out par, and opens that page.
void compareRoutes(Context& context, const catalog::GameSnapshot& won);

} // namespace flagday::ui
