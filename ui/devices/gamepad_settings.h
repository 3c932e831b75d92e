#pragma once

#include "ui/devices/gamepad.h"
#include "ui/kit/setting_rows.h"

namespace flagday::ui {

/// Names what is plugged in, tunes the stick, and learns buttons.
SettingsTab gamepadSettings(Context& context, Gamepad& gamepad);

} // namespace flagday::ui
