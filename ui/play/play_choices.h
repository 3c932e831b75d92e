#pragma once

#include "ui/kit/preferences.h"

/// What shapes the one-switch scan of a game in play.
namespace flagday::ui {

namespace command {
inline constexpr const char* flagMode = "scan.flagMode";
} // namespace command

namespace setting {
/// 0 is nearby first, and 1 is row then column.
inline constexpr NumberSetting scanOrder{"switch/order", 0, 0, 1};
inline constexpr ToggleSetting offerFlagMode{"switch/flagMode", true};
inline constexpr ToggleSetting skipProvenMines{"switch/skipProvenMines", false};
inline constexpr ToggleSetting confirmDig{"switch/confirmDig", false};
} // namespace setting

} // namespace flagday::ui
