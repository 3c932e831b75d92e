#include "ui/library/board_picker.h"

#include "ui/kit/widgets.h"
#include "ui/library/board_tile.h"

namespace flagday::ui {

BoardPicker::BoardPicker(Context& context, storage::PackId pack)
    : Prompt(
          tr("Add boards"),
          context.store.library.count() > 0
              ? tr("Choose them in the order in which they are to be played.")
              : tr("You have no boards yet. Design some and save them, and they will stand here."),
          54),
      context_(context), pack_(pack), pager_(new Pager(8)), grid_(makeGrid(11)) {
    setObjectName("boardPicker");
    body()->addLayout(grid_);
    body()->addWidget(pager_, 0, Qt::AlignRight);
    addAnswer(tr("Done"));
    pager_->setCount(context.store.library.count());
    connect(pager_, &Stepper::changed, this, &BoardPicker::showTiles);
    showTiles();
}

void BoardPicker::showTiles() {
    clearLayout(grid_);
    for (const storage::LibraryBoard& board :
         context_.store.library.page({}, pager_->first(), pager_->perPage())) {
        auto* tile = new BoardTile;
        tile->setCheckable(true);
        tile->setMinimumHeight(ems(8));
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
                 .familiarity = board.familiarity,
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
        grid_->addWidget(styled(tile, ""));
        tile->show();
    }
}

} // namespace flagday::ui
