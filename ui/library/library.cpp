#include "ui/library/library.h"

#include "ui/art/library_icons.h"
#include "ui/library/library_page.h"
#include "ui/library/packs/disk_prompt.h"
#include "ui/library/packs/pack_page.h"
#include "ui/library/transfer.h"

namespace flagday::ui {
void addLibraryCommands(Context& context) {
    context.commands.add({command::library, QT_TRANSLATE_NOOP("Commands", "&Boards"), Menu::File,
                          10, "Ctrl+B", icons::shelves},
                         {[&context] { context.stage.open(new LibraryPage(context)); }});
    context.commands.add(
        {command::dailyBoards, QT_TRANSLATE_NOOP("Commands", "Dail&y boards"), Menu::File, 10},
        {[&context] {
            context.preferences.set(lastShelf, 0);
            context.stage.open(new LibraryPage(context));
        }});
    context.commands.add(
        {"file.import", QT_TRANSLATE_NOOP("Commands", "&Import boards…"), Menu::File, 10},
        {[&context] { askToImport(context); }});
    context.commands.add(
        {"file.newPack", QT_TRANSLATE_NOOP("Commands", "New &pack"), Menu::File, 10},
        {[&context] { makeNewPack(context); }});
    context.commands.add(
        {"share.atariDisk", QT_TRANSLATE_NOOP("Commands", "Atari d&isk…"), Menu::Share, 40},
        {[&context] { askForAtariDisk(context); }});
    context.commands.add({command::switchOnAtari,
                          QT_TRANSLATE_NOOP("Commands", "S&witch the Atari on"), Menu::Television,
                          50},
                         {[&context] { switchOnAtari(context); }});
}

} // namespace flagday::ui
