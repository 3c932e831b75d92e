#pragma once

#include "ui/kit/context.h"

namespace flagday::ui {

/// A player with a switch or dwell may be unable to start the program again. They are asked, and
/// then have some seconds in which any choice keeps it open.
void quitWithCare(Context& context);

} // namespace flagday::ui
