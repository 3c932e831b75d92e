#pragma once

#include "ui/kit/context.h"

namespace flagday::ui {

/// Makes the player's kind of Home the first page, in place of every page that is open.
void openHome(Context& context);
/// Once a carer has picked another first step and come back to Home, makes that page anew and
/// starts the scan.
void followFirstStep(Context& context);

} // namespace flagday::ui
