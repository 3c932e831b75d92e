#pragma once

#include "ui/kit/context.h"
#include "ui/kit/controls/setting_rows.h"

namespace flagday::ui {

void addFirstStepRows(Context& context, SettingRows& rows);

} // namespace flagday::ui
