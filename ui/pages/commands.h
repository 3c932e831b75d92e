#pragma once

#include "ui/kit/context.h"
#include "ui/kit/controls/setting_rows.h"

namespace flagday::ui {

namespace command {
inline constexpr const char* statistics = "game.statistics";
inline constexpr const char* history = "game.history";
} // namespace command

/// The commands that open this folder's pages. `tabs` is asked anew for each settings page.
void addPageCommands(Context& context, std::function<std::vector<SettingsTab>()> tabs);

} // namespace flagday::ui
