#pragma once

#include "ui/kit/context.h"
#include "ui/kit/controls/setting_rows.h"

namespace flagday::ui {

/// Adds the command that locks and unlocks, and hides what the lock is for. A page leaves out its
/// own buttons that delete, by `setting::locked`.
void addCarersLock(Context& context);
void addLockRows(Context& context, SettingRows& rows);
void sayLocked(Context& context);

} // namespace flagday::ui
