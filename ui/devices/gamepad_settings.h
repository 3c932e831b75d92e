#pragma once

#include "ui/devices/gamepad.h"
#include "ui/kit/controls/setting_rows.h"

namespace flagday::ui {

/// Names what is plugged in, and tunes the stick.
SettingsSection stickSettings(Context& context, Gamepad& gamepad);
SettingsSection buttonSettings(Context& context, Gamepad& gamepad);

} // namespace flagday::ui
