#pragma once

#include "ui/dwell/dwell_control.h"
#include "ui/kit/controls/setting_rows.h"

namespace flagday::ui {

SettingsSection dwellSettings(DwellControl& dwell);

} // namespace flagday::ui
