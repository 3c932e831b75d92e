#pragma once

#include "core/formats/read.h"
#include "tests/ui/support/boards.h"
#include "tests/ui/support/player.h"
#include "ui/library/board_tile.h"

#include <QMimeData>

/// What the sharing and library tests ask of their player.
namespace flagday::test {

inline catalog::Puzzle puzzleFrom(const char* grid, const std::string& title = {}) {
    return {formats::read(grid)->puzzles.front().board, title};
}

inline void winThreeSteps(const Player& player) {
    for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Left, Qt::Key_Down}) {
        player.key(key);
    }
}

inline void giveUp(const Player& player) {
    player.stage().run(giveUpCommand);
    Player::settle();
    player.click("Give up");
}

/// As with a gamepad, after which files are asked for inside the window, in the player's folder.
inline void runByPad(const Player& player, const char* command) {
    player.context().preferences.setValue("files/folder", player.folder());
    player.stage().dispatch(Command{command}, ui::Device::Gamepad);
    Player::settle();
}

inline void drop(const Player& player, const QMimeData& data) {
    // Newer versions of Qt deprecate the only constructor that older ones have.
    using Place = std::conditional_t<
        std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, QMimeData*,
                                Qt::MouseButtons, Qt::KeyboardModifiers>,
        QPointF, QPoint>;
    QDragEnterEvent enter(Place(50, 50), Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(player.window().windowHandle(), &enter);
    QCoreApplication::sendEvent(player.window().windowHandle(), &release);
    Player::settle();
}

inline QList<ui::BoardTile*> tilesInSight(const Player& player) {
    auto tiles = player.stage().page()->findChildren<ui::BoardTile*>();
    tiles.removeIf([](const ui::BoardTile* tile) { return !tile->isVisible(); });
    return tiles;
}

inline QStringList namesInSight(const Player& player) {
    QStringList names;
    for (const ui::BoardTile* tile : tilesInSight(player)) {
        names << tile->board().name;
    }
    return names;
}

} // namespace flagday::test
