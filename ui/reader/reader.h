#pragma once

#include "ui/kit/context.h"

namespace flagday::ui {

/// Opens the window to screen readers: boards become tables, steppers spin boxes and prompts
/// dialogs, and results are announced. It adds the commands that read a board.
void serveScreenReaders(Context& context);

} // namespace flagday::ui
