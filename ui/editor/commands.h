#pragma once

#include "ui/kit/context.h"

namespace flagday::ui {

namespace command {
inline constexpr const char* saveDesign = "file.save";
inline constexpr const char* saveDesignAs = "file.saveAs";
inline constexpr const char* testPlay = "game.testPlay";
inline constexpr const char* cutCells = "edit.cut";
inline constexpr const char* copyCells = "edit.copy";
inline constexpr const char* eraseCells = "edit.erase";
inline constexpr const char* selectCells = "edit.selectAll";
inline constexpr const char* toolsOrBoard = "edit.toolsOrBoard";
inline constexpr const char* writeNote = "edit.note";
inline constexpr const char* fromPicture = "edit.fromPicture";
inline constexpr const char* fromLetters = "edit.fromLetters";
inline constexpr const char* fewestClues = "edit.fewestClues";
inline constexpr const char* solvePath = "view.solvePath";
inline constexpr const char* proofs = "view.proofs";
} // namespace command

void addEditorCommands(Context& context);

} // namespace flagday::ui
