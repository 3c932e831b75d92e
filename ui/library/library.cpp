#include "ui/library/library.h"

#include "ui/art/library_icons.h"
#include "ui/library/library_page.h"
#include "ui/library/transfer.h"

namespace flagday::ui {
void addLibraryCommands(Context& context) {
    context.commands.add({command::library, QT_TRANSLATE_NOOP("Commands", "&Boards"), Menu::File,
                          10, "Ctrl+B", icons::shelves},
                         {[&context] {
                             context.stage.open(
                                 new LibraryPage(context, LibraryPage::Opening::LastShelf));
                         }});
    context.commands.add(
        {command::dailyBoards, QT_TRANSLATE_NOOP("Commands", "Dail&y boards"), Menu::File, 10},
        {[&context] {
            context.stage.open(new LibraryPage(context, LibraryPage::Opening::DailyBoards));
        }});
    context.commands.add(
        {"file.import", QT_TRANSLATE_NOOP("Commands", "&Import boards…"), Menu::File, 10},
        {[&context] { askToImport(context); }});
}

} // namespace flagday::ui
