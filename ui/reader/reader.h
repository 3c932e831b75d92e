#pragma once

#include "ui/kit/context.h"

namespace flagday::ui {

/// Opens the window to screen readers: boards become tables, steppers spin boxes and prompts
/// dialogs, and results are announced.
void serveScreenReaders(Context& context);

} // namespace flagday::ui
