#pragma once

#include "ui/kit/context.h"
#include "ui/kit/controls/setting_rows.h"

namespace flagday::ui {

/// The commands that open this folder's pages. `tabs` is asked anew for each settings page.
void addPageCommands(Context& context, std::function<std::vector<SettingsTab>()> tabs);

} // namespace flagday::ui
