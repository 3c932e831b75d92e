#include "ui/editor/commands.h"

#include "ui/art/editor_icons.h"
#include "ui/editor/open_editor.h"
#include "ui/editor/pen_commands.h"
#include "ui/kit/commands/command_ids.h"

#include <QCoreApplication>

namespace flagday::ui {
void addEditorCommands(Context& context) {
    context.commands.add({command::design, QT_TRANSLATE_NOOP("Commands", "&Design a board…"),
                          Menu::File, 10, "Ctrl+D"},
                         {[&context] { designNew(context); }});
    for (const CommandSpec& spec : std::initializer_list<CommandSpec>{
             {command::saveDesign, QT_TRANSLATE_NOOP("Commands", "&Save"), Menu::File, 20,
              "Ctrl+S"},
             {command::saveDesignAs, QT_TRANSLATE_NOOP("Commands", "Save &as…"), Menu::File, 20,
              "Ctrl+Shift+S"},
             {command::testPlay, QT_TRANSLATE_NOOP("Commands", "T&est play"), Menu::Game, 20,
              "Ctrl+T"},
             {command::playOnAtari, QT_TRANSLATE_NOOP("Commands", "Try on &Atari"), Menu::Game, 20,
              "Ctrl+Shift+T"},
             {command::cutCells, QT_TRANSLATE_NOOP("Commands", "Cu&t"), Menu::Edit, 20, "Ctrl+X"},
             {command::copyCells, QT_TRANSLATE_NOOP("Commands", "&Copy"), Menu::Edit, 20, "Ctrl+C"},
             {command::eraseCells, QT_TRANSLATE_NOOP("Commands", "&Erase"), Menu::Edit, 20, "Del"},
             {command::selectCells, QT_TRANSLATE_NOOP("Commands", "Select &all or none"),
              Menu::Edit, 20, "Ctrl+A"},
             {command::toolsOrBoard, QT_TRANSLATE_NOOP("Commands", "Tools or &board"), Menu::Edit,
              30, "T"},
             {command::writeNote, QT_TRANSLATE_NOOP("Commands", "Write a note…"), Menu::Edit, 35},
             {command::fromPicture, QT_TRANSLATE_NOOP("Commands", "Start from a picture…"),
              Menu::Edit, 35},
             {command::fromLetters, QT_TRANSLATE_NOOP("Commands", "Type letters…"), Menu::Edit, 35},
             {command::fewestClues, QT_TRANSLATE_NOOP("Commands", "Fewest clues…"), Menu::Edit, 35},
             {command::solvePath, QT_TRANSLATE_NOOP("Commands", "Solve path"), Menu::View, 35},
             {command::proofs, QT_TRANSLATE_NOOP("Commands", "Proofs of the solve path"),
              Menu::View, 35},
             {command::editBoard, QT_TRANSLATE_NOOP("Commands", "&Edit this board"), Menu::Edit, 30,
              "Ctrl+E", editor_icons::pencil}}) {
        context.commands.add(spec);
    }
    addPenCommands(context.commands);
}

} // namespace flagday::ui
