#include "ui/library/transfer.h"

#include "ui/kit/file_chooser.h"
#include "ui/library/library_page.h"
#include "ui/wording/format_errors.h"

namespace flagday::ui {
namespace {

struct Transfer {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::Transfer)
};

} // namespace

bool isReadable(Stage& stage, const formats::Read<formats::Contents>& contents) {
    if (!contents) {
        stage.tell(Transfer::tr("That cannot be opened"), wording::describe(contents.error()));
    }
    return static_cast<bool>(contents);
}

void chooseBoardFile(Context& context, const QString& title,
                     const std::function<void(const QString&)>& chosen) {
    const QStringList patterns{"*.flagday", "*.txt",  "*.csv",  "*.tsv",  "*.mbf",
                               "*.abf",     "*.avf",  "*.evf",  "*.sav",  "*.png",
                               "*.jpg",     "*.jpeg", "*.mine", "*.rawvf"};
    chooseFile(context, {title, Transfer::tr("Boards"), patterns, {}, chosen});
}

void importBoards(Context& context, std::vector<catalog::Puzzle> puzzles) {
    storage::Library& library = context.store.library;
    const int before = library.count();
    // The newest stands first, and a pack should keep its order.
    std::ranges::reverse(puzzles);
    if (library.add(puzzles).empty()) {
        context.stage.tell(Transfer::tr("Nothing was imported"),
                           Transfer::tr("The library could not be saved."));
        return;
    }
    const int added = library.count() - before;
    context.stage.open(new LibraryPage(context, LibraryPage::Opening::OwnBoards));
    context.stage.notify(added > 0
                             ? Transfer::tr("%Ln board(s) added to My boards.", nullptr, added)
                             : Transfer::tr("All of that is in My boards already."));
}

void askToImport(Context& context) {
    chooseBoardFile(context, Transfer::tr("Import boards"), [&context](const QString& path) {
        if (const auto contents = formats::readFile(path); isReadable(context.stage, contents)) {
            importBoards(context, contents->puzzles);
        }
    });
}

void exportShelf(Context& context, const Shelf& shelf) {
    formats::Contents pack{{}, shelf.title().toStdString()};
    for (ShelfBoard& board : shelf.boards(0, shelf.count())) {
        pack.puzzles.push_back(std::move(board.puzzle));
    }
    // Another window may have emptied the shelf.
    if (!pack.puzzles.empty()) {
        context.navigator.savePack(pack);
    }
}

} // namespace flagday::ui
