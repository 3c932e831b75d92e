#pragma once

#include "ui/kit/controls/setting_rows.h"

namespace flagday::ui {

/// A code of wording::Language, or nothing for the system's.
inline constexpr const char* languageKey = "look/language";

SettingsSection languageSettings(Preferences& preferences);

} // namespace flagday::ui
