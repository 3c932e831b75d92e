#include "ui/play/ending/second_chance.h"

#include "ui/art/icons.h"
#include "ui/kit/commands/command_ids.h"
#include "ui/kit/controls/widgets.h"
#include <QCoreApplication>

namespace flagday::ui {
namespace {

struct SecondChance {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::SecondChance)
};

/// The mine is flagged, or the scan would begin on it and the next press set it off again.
void takeBack(Context& context, GameSession& session) {
    const Grid<Tile> lost = session.picture().tiles;
    context.stage.run(command::undo);
    for (const Cell cell : lost.cells()) {
        if (lost[cell] == Tile::Exploded && session.picture().tiles[cell] != Tile::Flag) {
            session.play({MoveKind::Flag, cell});
        }
    }
}

} // namespace

Tray* makeSecondChance(Context& context, GameSession& session,
                       const std::function<void()>& showMines) {
    auto* tray = new Tray;
    tray->setObjectName("secondChance");
    tray->words()->addWidget(makeCentred(SecondChance::tr("That was a mine."), TextStyle::Large));
    tray->words()->addWidget(makeCentred(
        SecondChance::tr("The others are still hidden. You can play on, as an assisted game.")));
    tray->add(styled(
        makeButton(
            SecondChance::tr("Take it back"), [&] { takeBack(context, session); }, icons::undo),
        "primary"));
    tray->add(makeButton(SecondChance::tr("Show the mines"), showMines));
    emit context.events.announced(wordsIn(tray->words()).join(' '));
    return tray;
}

Picture withMinesHidden(Picture lost, const Picture& before) {
    for (const Cell cell : lost.tiles.cells()) {
        if (lost.tiles[cell] == Tile::Mine || lost.tiles[cell] == Tile::WrongFlag) {
            lost.tiles[cell] = before.tiles[cell];
        }
    }
    return lost;
}

} // namespace flagday::ui
