#pragma once

#include "ui/kit/context.h"

/// The Share menu. Its commands work on the subject of the page on top.
namespace flagday::ui {

inline constexpr const char* keepCommand = "share.keep";

void addShareCommands(Context& context);

} // namespace flagday::ui
