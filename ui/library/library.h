#pragma once

#include "ui/kit/context.h"

namespace flagday::ui {

/// The library itself, and importing into it.
void addLibraryCommands(Context& context);

} // namespace flagday::ui
