#pragma once

#include "ui/kit/context.h"
#include "ui/kit/setting_rows.h"

namespace flagday::ui {

namespace command {
inline constexpr const char* continueGame = "game.continue";
inline constexpr const char* statistics = "game.statistics";
inline constexpr const char* settings = "app.settings";
} // namespace command

namespace setting {
/// The id of the tab that the settings page opens at.
inline constexpr const char* settingsTab = "settings/tab";
} // namespace setting

/// The commands that open this folder's pages. `tabs` is asked anew for each settings page.
void addPageCommands(Context& context, std::function<std::vector<SettingsTab>()> tabs);

} // namespace flagday::ui
