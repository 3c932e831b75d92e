#include "ui/library/library.h"

#include "ui/library/library_icons.h"
#include "ui/library/library_page.h"
#include "ui/library/transfer.h"
#include "ui/packs/packs.h"
#include "ui/play/commands.h"
#include "ui/play/play_page.h"
#include "ui/play/starter.h"

namespace flagday::ui {
namespace {

/// What follows the board that has just been won, if that is in a pack.
std::optional<catalog::Puzzle> nextInPack(const Stage& stage) {
    const auto* page = qobject_cast<const PlayPage*>(stage.page());
    if (page == nullptr || page->match().terms().origin != Origin::Designed ||
        page->match().round().outcome() != Outcome::Won) {
        return std::nullopt;
    }
    for (const Pack& pack : shippedPacks()) {
        const auto won =
            std::ranges::find(pack.puzzles, page->match().puzzle().board, &catalog::Puzzle::board);
        if (pack.puzzles.end() - won > 1) {
            return *std::next(won);
        }
    }
    return std::nullopt;
}

} // namespace

void addLibraryCommands(Context& context) {
    context.commands.add({libraryCommand, QT_TRANSLATE_NOOP("Commands", "&Boards"), Menu::File, 10,
                          "Ctrl+B", icons::shelves},
                         {[&context] {
                             context.stage.open(
                                 new LibraryPage(context, LibraryPage::Opening::LastShelf));
                         }});
    context.commands.add(
        {"file.import", QT_TRANSLATE_NOOP("Commands", "&Import boards…"), Menu::File, 10},
        {[&context] { askToImport(context); }});
    context.commands.add(
        {command::nextBoard, QT_TRANSLATE_NOOP("Commands", "Ne&xt board"), Menu::Game, 10},
        {[&context] { startPuzzle(context, *nextInPack(context.stage)); },
         [&context] { return nextInPack(context.stage).has_value(); }});
}

} // namespace flagday::ui
