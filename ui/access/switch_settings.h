#pragma once

#include "ui/access/one_switch.h"
#include "ui/kit/controls/setting_rows.h"

namespace flagday::ui {

inline constexpr const char* switchTabId = "switch";

SettingsTab switchSettings(OneSwitch& oneSwitch);

} // namespace flagday::ui
