#pragma once

#include "ui/kit/context.h"

namespace flagday::ui {

/// Back up and Restore, in the File menu.
void addBackupCommands(Context& context);

} // namespace flagday::ui
