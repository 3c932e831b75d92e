#pragma once

#include "ui/kit/context.h"
#include "ui/kit/controls/setting_rows.h"

namespace flagday::ui {

/// Lists the keys of every command, and learns new ones.
SettingsSection keySettings(Context& context);

} // namespace flagday::ui
