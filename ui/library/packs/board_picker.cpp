#include "ui/library/packs/board_picker.h"

#include "ui/kit/controls/paged_list.h"
#include "ui/kit/controls/widgets.h"
#include "ui/library/board_tile.h"

namespace flagday::ui {

BoardPicker::BoardPicker(Context& context, storage::PackId pack)
    : Prompt(
          tr("Add boards"),
          context.store.library.count() > 0
              ? tr("Choose them in the order in which they are to be played.")
              : tr("You have no boards yet. Design some and save them, and they will stand here."),
          54),
      context_(context), pack_(pack) {
    setObjectName("boardPicker");
    storage::Library& library = context.store.library;
    const auto makeTiles = [this, &library](int first, int end) {
        std::vector<PagedList::Entry> tiles;
        for (const storage::LibraryBoard& board : library.page({}, first, end - first)) {
            tiles.push_back({QString::number(board.id), makeTile(board)});
        }
        return tiles;
    };
    auto* list = new PagedList({}, {4, 2}, {[&library] { return library.count(); }, makeTiles});
    list->fitColumns(11);
    list->setMinimumHeight(ems(19.5));
    body()->addWidget(list);
    body()->addWidget(list->pager(), 0, Qt::AlignRight);
    addAnswer(tr("Done"));
    list->reload();
}

QWidget* BoardPicker::makeTile(const storage::LibraryBoard& board) {
    auto* tile = new BoardTile;
    tile->setCheckable(true);
    const auto entryOfBoard = [id = board.id](const storage::PackEntry& entry) {
        return entry.board == id;
    };
    const auto showPlace = [this, tile, board, entryOfBoard] {
        const std::vector<storage::PackEntry> entries = context_.store.packs.entries(pack_);
        const auto entry = std::ranges::find_if(entries, entryOfBoard);
        tile->setChecked(entry != entries.end());
        tile->setBoard(
            {.kind = ShelfKind::Own,
             .puzzle = board.puzzle,
             .name = board.puzzle.title.empty() ? tr("Untitled")
                                                : QString::fromStdString(board.puzzle.title),
             .boardHistory = board.boardHistory,
             .number = tile->isChecked() ? std::optional<int>(entry - entries.begin() + 1)
                                         : std::nullopt},
            context_.preferences.look());
    };
    connect(this, &Surface::refreshed, tile, showPlace);
    connect(tile, &BoardTile::clicked, this, [this, board, entryOfBoard] {
        storage::Packs& packs = context_.store.packs;
        std::vector<storage::PackEntry> entries = packs.entries(pack_);
        if (!(std::erase_if(entries, entryOfBoard) > 0 ? packs.arrange(pack_, entries)
                                                       : packs.add(pack_, board))) {
            context_.stage.notify(tr("The change could not be saved."));
        }
        emit packChanged();
        emit refreshed();
    });
    showPlace();
    return styled(tile, "");
}

} // namespace flagday::ui
