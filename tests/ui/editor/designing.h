#pragma once

#include "tests/ui/support/player.h"
#include "ui/editor/editor_page.h"

#include <QTest>

/// What the editor's tests do and look at, again and again.
namespace flagday::test {

inline const ui::EditorPage& editorOf(const Player& player) {
    const auto* page = qobject_cast<ui::EditorPage*>(player.stage().page());
    if (page == nullptr) {
        qFatal("The editor is not open, but %s is", qPrintable(player.surface()));
    }
    return *page;
}

inline edit::Draft draftIn(const Player& player) {
    return editorOf(player).design().draft();
}

inline catalog::Fairness fairnessIn(const Player& player) {
    return editorOf(player).checker().verdict().value().fairness();
}

/// The draft's top left corner, with `#` for a filled cell and `/` between the rows.
inline QString inkIn(const Player& player, Size corner) {
    const edit::Draft draft = draftIn(player);
    QStringList rows(corner.height);
    for (const Cell cell : CellsOf(corner)) {
        rows[cell.y] += draft.spots[cell].ink == edit::Ink::Filled ? '#' : '.';
    }
    return rows.join('/');
}

/// `game` is "rwb" or "sweeper".
inline void designBlank(const Player& player, const QString& game) {
    player.click("Design");
    player.click("new." + game);
    QCOMPARE(player.surface(), "editor");
}

inline void drag(const Player& player, const QList<QPoint>& path,
                 Qt::MouseButton button = Qt::LeftButton) {
    QWidget* board = player.view().viewport();
    QTest::mousePress(board, button, {}, path.first());
    for (const QPoint point : path) {
        QMouseEvent move(QEvent::MouseMove, point, board->mapToGlobal(point), Qt::NoButton, button,
                         {});
        QCoreApplication::sendEvent(board, &move);
    }
    QTest::mouseRelease(board, button, {}, path.last());
    Player::settle();
}

inline void drag(const Player& player, Cell from, Cell to,
                 Qt::MouseButton button = Qt::LeftButton) {
    drag(player, {player.pointOf(from), player.pointOf(to)}, button);
}

inline std::optional<Cell> nextSafeCell(const Player& player, const sweeper::Board& board) {
    const Grid<Tile> tiles = player.session().picture().tiles;
    for (const Cell cell : tiles.cells()) {
        if (board.ground[cell] == sweeper::Ground::Safe && !isOpen(tiles[cell])) {
            return cell;
        }
    }
    return std::nullopt;
}

inline void undo(const Player& player) {
    player.key(Qt::Key_Z, Qt::ControlModifier);
}

} // namespace flagday::test
