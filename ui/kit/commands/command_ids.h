#pragma once

/// The commands that more than one feature offers or runs. The rest stand beside their features.
namespace flagday::ui::command {

inline constexpr const char* home = "app.home";
inline constexpr const char* settings = "app.settings";
inline constexpr const char* players = "app.players";
inline constexpr const char* lock = "app.lock";
inline constexpr const char* library = "file.library";
inline constexpr const char* dailyBoards = "file.dailyBoards";
inline constexpr const char* design = "file.design";
inline constexpr const char* continueGame = "game.continue";
inline constexpr const char* scores = "game.scores";
inline constexpr const char* boardOnly = "view.boardOnly";
inline constexpr const char* howToPlay = "help.howToPlay";
inline constexpr const char* newGame = "game.new";
inline constexpr const char* restart = "game.restart";
inline constexpr const char* undo = "edit.undo";
inline constexpr const char* redo = "edit.redo";
inline constexpr const char* paste = "edit.paste";
inline constexpr const char* editBoard = "edit.board";
inline constexpr const char* share = "share.all";
inline constexpr const char* flagMode = "scan.flagMode";
inline constexpr const char* think = "scan.think";
inline constexpr const char* hint = "game.hint";
inline constexpr const char* odds = "game.odds";
inline constexpr const char* pencil = "game.pencil";
inline constexpr const char* practise = "game.practise";
inline constexpr const char* flip = "game.flip";
inline constexpr const char* compare = "game.compare";
inline constexpr const char* nextNumber = "game.nextNumber";
inline constexpr const char* playOnAtari = "game.tryOnAtari";
inline constexpr const char* switchOnAtari = "game.switchOnAtari";
/// This names a joystick gesture and no command: the button goes down while the stick is held up.
inline constexpr const char* upAndFire = "stick.upAndFire";
/// This is no command, but the object name of the button on which a pointer rests to ask for dwell.
inline constexpr const char* dwellInvitation = "dwell.invitation";
inline constexpr const char* upKey = "key.up";
inline constexpr const char* downKey = "key.down";
inline constexpr const char* leftKey = "key.left";
inline constexpr const char* rightKey = "key.right";
inline constexpr const char* useKey = "key.use";
inline constexpr const char* markKey = "key.mark";
inline constexpr const char* holdKey = "key.hold";

} // namespace flagday::ui::command
