#pragma once

#include "ui/kit/context.h"

namespace flagday::ui {

inline constexpr const char* libraryCommand = "file.library";

/// The library itself, importing into it, and the way from a pack's board to the next.
void addLibraryCommands(Context& context);

} // namespace flagday::ui
