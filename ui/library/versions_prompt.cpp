#include "ui/library/versions_prompt.h"

#include "core/catalog/drafts.h"
#include "ui/library/board_tile.h"
#include "ui/wording/games.h"

#include <QGridLayout>

namespace flagday::ui {

namespace {

std::vector<Cell> differingCells(const edit::Draft& one, const edit::Draft& other) {
    std::vector<Cell> cells;
    for (const Cell cell : one.size() == other.size() ? one.spots.cells() : CellsOf({})) {
        if (one.spots[cell] != other.spots[cell] || (one.start == cell) != (other.start == cell)) {
            cells.push_back(cell);
        }
    }
    return cells;
}

QString differenceOf(const edit::Draft& old, const edit::Draft& present) {
    const auto cells = static_cast<int>(differingCells(old, present).size());
    const QStringList parts{
        old.size() != present.size() ? VersionsPrompt::tr("Another size") : QString(),
        cells > 0 ? VersionsPrompt::tr("%n difference(s), framed", nullptr, cells) : QString(),
        old.title == present.title ? QString()
        : old.title.empty()
            ? VersionsPrompt::tr("Untitled")
            : VersionsPrompt::tr("Titled “%1”").arg(QString::fromStdString(old.title)),
        old.author != present.author ? VersionsPrompt::tr("Another author") : QString(),
        old.note != present.note ? VersionsPrompt::tr("Another note") : QString(),
        old.onlyShownFlip != present.onlyShownFlip ? VersionsPrompt::tr("Another flip rule")
                                                   : QString()};
    return old == present ? VersionsPrompt::tr("The same as now") : wording::joined(parts);
}

} // namespace

VersionsPrompt::VersionsPrompt(Context& context, storage::BoardId board)
    : Prompt(tr("Earlier versions"),
             tr("Choose one to bring it back. The present one then takes its place here."), 50) {
    setObjectName("versions");
    styled(addCancel(), "");
    QHBoxLayout* grid = makeGrid(11);
    body()->addLayout(grid);
    const edit::Draft present = catalog::draftOf(context.store.library.board(board).value().puzzle);
    for (storage::EarlierVersion& version : context.store.library.versionsOf(board)) {
        const edit::Draft old = catalog::draftOf(version.puzzle);
        const QString difference = differenceOf(old, present);
        auto* tile = new BoardTile;
        tile->setBoard(
            {.kind = ShelfKind::Own,
             .puzzle = std::move(version.puzzle),
             .name =
                 tr("Until %1").arg(QLocale().toString(version.replacedAt, QLocale::ShortFormat)),
             .boardHistory = {storage::Exposure::Edited},
             .marked = differingCells(old, present)},
            context.preferences.look());
        tile->setDetail(difference);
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
