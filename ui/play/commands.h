#pragma once

#include "ui/kit/context.h"
#include "ui/kit/setting_rows.h"

namespace flagday::ui {

namespace command {
inline constexpr const char* newGame = "game.new";
inline constexpr const char* restart = "game.restart";
inline constexpr const char* nextBoard = "game.nextBoard";
inline constexpr const char* pause = "game.pause";
inline constexpr const char* hint = "game.hint";
inline constexpr const char* odds = "game.odds";
inline constexpr const char* showMe = "game.showMe";
inline constexpr const char* undo = "edit.undo";
inline constexpr const char* redo = "edit.redo";
inline constexpr const char* paste = "edit.paste";
inline constexpr const char* scores = "game.scores";
inline constexpr const char* home = "app.home";
inline constexpr const char* howToPlay = "help.howToPlay";
inline constexpr const char* useKey = "key.use";
inline constexpr const char* markKey = "key.mark";
inline constexpr const char* holdKey = "key.hold";
} // namespace command

namespace setting {
inline constexpr ToggleSetting questionMarks{"play/questionMarks", false};
inline constexpr ToggleSetting askBeforeAbandoning{"play/askBeforeAbandoning", true};
inline constexpr const char* playerName = "play/name";
} // namespace setting

void addPlayCommands(Context& context);
SettingsTab playSettings();

} // namespace flagday::ui
