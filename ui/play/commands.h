#pragma once

#include "ui/kit/context.h"
#include "ui/kit/controls/setting_rows.h"

#include <QLineEdit>

namespace flagday::ui {

namespace command {
inline constexpr const char* nextBoard = "game.nextBoard";
inline constexpr const char* pause = "game.pause";
inline constexpr const char* review = "game.review";
inline constexpr const char* rubOut = "game.rubOut";
inline constexpr const char* showMe = "game.showMe";
} // namespace command

namespace setting {
inline constexpr ToggleSetting questionMarks{"play/questionMarks", false};
inline constexpr ToggleSetting numberFlags{"play/numberFlags", false};
inline constexpr ToggleSetting hideFrame{"mouse/hideFrame", false};
inline constexpr ToggleSetting askBeforeAbandoning{"play/askBeforeAbandoning", true};
} // namespace setting

void addPlayCommands(Context& context);
/// Shows and sets the name that goes with the player's scores.
QLineEdit* makePlayerNameField(Preferences& preferences);
SettingsSection playSettings();
SettingsSection mouseSettings();

} // namespace flagday::ui
