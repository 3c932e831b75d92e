#include "ui/library/versions_prompt.h"

#include "ui/library/board_tile.h"

#include <QGridLayout>

namespace flagday::ui {

VersionsPrompt::VersionsPrompt(Context& context, storage::BoardId board)
    : Prompt(tr("Earlier versions"),
             tr("Choose one to bring it back. The present one then takes its place here."), 50) {
    setObjectName("versions");
    styled(addCancel(), "");
    QHBoxLayout* grid = makeGrid(11);
    body()->addLayout(grid);
    for (storage::EarlierVersion& version : context.store.library.versionsOf(board)) {
        auto* tile = new BoardTile;
        tile->setBoard({.kind = ShelfKind::Own,
                        .puzzle = std::move(version.puzzle),
                        .name = QLocale().toString(version.replacedAt, QLocale::ShortFormat),
                        .familiarity = {storage::Meeting::Edited}},
                       context.preferences.look());
        tile->setMinimumHeight(ems(8));
        grid->addWidget(styled(tile, ""));
        tile->show();
        connect(tile, &BoardTile::clicked, this, [this, id = version.id] {
            emit closeRequested();
            emit chosen(id);
        });
        if (grid->count() == 1) {
            focusOn(tile);
        }
    }
}

} // namespace flagday::ui
