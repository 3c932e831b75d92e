#include "tests/support/suite.h"
#include "tests/ui/support/boards.h"
#include "tests/ui/support/tour.h"
#include "ui/board/view/minimap.h"
#include "ui/play/commands.h"
#include "ui/preview/preview_dock.h"

#include <QMenuBar>
#include <QScrollBar>
#include <QToolBar>

namespace flagday::test {

using namespace std::chrono_literals;

/// The board holds still, at the player's size, and a fast hand never fights it.
class FastPlayTest : public QObject {
    Q_OBJECT

    static QRect placeOf(const Player& player, Cell cell) {
        return player.view().rectOf(cell).toRect().translated(
            player.view().viewport()->mapTo(&player.window(), QPoint()));
    }

    /// Through the window, as a real one comes.
    static void clickAt(const Player& player, QPoint point) {
        QTest::mouseClick(player.window().windowHandle(), Qt::LeftButton, {}, point);
        Player::settle();
    }

    static QPoint centreOf(const Player& player, const QString& name) {
        const QWidget* control = player.control(name);
        return control->mapTo(&player.window(), control->rect().center());
    }

    static void playLevel(const Player& player, Qt::Key number) {
        player.context().preferences.setValue("play/lastGame", "sweeper");
        player.key(number, Qt::ControlModifier);
    }

private slots:
    void theCellUnderThePointerIsTheSameFromFirstDigToResult_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("textSize");
        QTest::addColumn<int>("game");
        for (const int game : {0, 1}) {
            QTest::addRow("small %d", game) << QSize(1024, 570) << 4 << game;
            QTest::addRow("wide %d", game) << QSize(1366, 738) << 4 << game;
            QTest::addRow("large text %d", game) << QSize(1024, 570) << 8 << game;
        }
    }

    void theCellUnderThePointerIsTheSameFromFirstDigToResult() {
        QFETCH(const QSize, size);
        QFETCH(const int, textSize);
        QFETCH(const int, game);
        Player player;
        player.window().resize(size);
        player.context().preferences.set(ui::setting::textSize, textSize);
        player.context().navigator.play(packBoard(static_cast<GameId>(game), 7), Origin::Designed);
        Player::settle();
        const QRect first = placeOf(player, {2, 2});
        for (const char* command : {"game.hint", "game.showMe", "game.odds", "game.pause",
                                    "game.pause", "game.showMe", "edit.undo", "game.showMe"}) {
            player.stage().run(command);
            for (int waits = 0;
                 waits < 2 || (command == std::string_view("game.showMe") && waits < 80 &&
                               player.session().round().moves().size() > 2);
                 ++waits) {
                player.wait(360ms);
                QCOMPARE(placeOf(player, {2, 2}), first);
            }
        }
        QCOMPARE(player.session().round().outcome(), Outcome::Won);
    }

    void aLateClickOrKeyDoesNotThrowTheResultAway() {
        Player player;
        player.open(twoMines);
        player.click(Cell{0, 0});
        const QPoint again = centreOf(player, "Try again");
        clickAt(player, again);
        player.key(Qt::Key_Return);
        QCOMPARE(player.session().round().outcome(), Outcome::Lost);
        player.wait(1s);
        clickAt(player, again);
        QCOMPARE(player.session().round().outcome(), Outcome::Open);
    }

    void theToolbarKeepsItsIconsInPlace() {
        Player player(true);
        player.stage().run("view.toolBar");
        QSet<QList<int>> layouts;
        tourEveryPage(player, [&](const QString&) {
            const auto* bar = player.window().findChild<QToolBar*>();
            QList<int> lefts;
            for (QAction* action : bar->actions()) {
                lefts << (action->isVisible() ? bar->actionGeometry(action).left() : -1);
            }
            layouts << lefts;
        });
        QCOMPARE(layouts.size(), 1);
    }

    void theCellSizeOutlivesTheGameAndTheProgram() {
        Player player;
        player.window().resize(1400, 1000);
        playLevel(player, Qt::Key_4);
        QCOMPARE_LT(player.view().tileSide(), 70);
        player.key(Qt::Key_Minus, Qt::ControlModifier);
        player.key(Qt::Key_Minus, Qt::ControlModifier);
        const int side = player.view().tileSide();
        player.key(Qt::Key_F2);
        QCOMPARE(player.view().tileSide(), side);
        player.relaunch();
        playLevel(player, Qt::Key_1);
        QCOMPARE(player.view().tileSide(), side);
        // A size that fitted when it was chosen does not make a larger board scroll.
        playLevel(player, Qt::Key_6);
        QVERIFY(player.view().cellAt(player.pointOf({29, 15})) &&
                player.view().cellAt(player.pointOf({0, 0})));
    }

    void aBigBoardPansAndHasAMap() {
        Player player;
        player.context().navigator.deal({GameId::Sweeper, {200, 200}, 5000, Deal::Random});
        Player::settle();
        QWidget* board = player.view().viewport();
        const Cell grabbed = *player.view().cellAt({200, 200});
        QTest::mousePress(board, Qt::MiddleButton, {}, {200, 200});
        QTest::mouseMove(board, {120, 140});
        QTest::mouseRelease(board, Qt::MiddleButton, {}, {120, 140});
        QCOMPARE(player.view().cellAt({120, 140}), grabbed);

        QWheelEvent swipe({9, 9}, {9, 9}, {80, 60}, {1, 1}, {}, {}, Qt::ScrollUpdate, false);
        QCoreApplication::sendEvent(board, &swipe);
        QCOMPARE(player.view().cellAt({200, 200}), grabbed);

        QTest::mouseClick(player.view().findChild<ui::Minimap*>(), Qt::LeftButton, {}, {1, 1});
        QCOMPARE(player.view().cellAt({5, 5}), Cell());
        QVERIFY(player.session().round().moves().empty());
    }

    void theTelevisionGivesWayToAWideBoardUnlessItIsPinned() {
        Player player;
        const auto* dock = player.window().findChild<ui::PreviewDock*>();
        playLevel(player, Qt::Key_4);
        QVERIFY(dock->isVisible());
        player.context().navigator.deal({GameId::Sweeper, {40, 10}, 50});
        Player::settle();
        QVERIFY(!dock->isVisible());
        player.key(Qt::Key_F6);
        player.key(Qt::Key_F2);
        QVERIFY(dock->isVisible());
    }

    void theFirstClickOfANewGameCountsHoweverSoonItComes() {
        Player player;
        playLevel(player, Qt::Key_6);
        player.click(Cell{5, 5});
        player.key(Qt::Key_F2);
        QCOMPARE(player.surface(), "play");
        const QPoint point = player.pointOf({5, 5});
        QMouseEvent second(QEvent::MouseButtonDblClick, point, point, Qt::LeftButton,
                           Qt::LeftButton, {});
        QCoreApplication::sendEvent(player.view().viewport(), &second);
        QTest::mouseRelease(player.view().viewport(), Qt::LeftButton, {}, point);
        Player::settle();
        QCOMPARE(player.session().round().moves().size(), 1U);
    }

    void onlyRealProgressIsAskedAboutAndTheQuestionCanTurnItselfOff() {
        Player player;
        playLevel(player, Qt::Key_6);
        for (const char* asked : {"abandon", "play"}) {
            player.click(Cell{5, 5});
            for (int flags = 0; flags < 20; ++flags) {
                player.click(Cell{29, 15}, Qt::RightButton);
            }
            player.click("smiley");
            QCOMPARE(player.surface(), asked);
            if (player.surface() == "abandon") {
                player.click("Do not ask again");
                player.click("New game");
            }
            QVERIFY(player.session().round().moves().empty());
        }
    }

    void theGameMenuListsTheLevels() {
        const Player player;
        player.click("free.sweeper");
        const QList<QAction*> game = player.window().menuBar()->actions().at(1)->menu()->actions();
        const auto levels = std::ranges::find_if(game, [](QAction* one) { return one->menu(); });
        const QList<QAction*> entries = (*levels)->menu()->actions();
        const auto expert = std::ranges::find(entries, "Expert (30×16, 99 mines)", &QAction::text);
        QVERIFY(expert != entries.end());
        (*expert)->trigger();
        QCOMPARE(player.picture().tiles.size(), (Size{30, 16}));
    }
};

FLAGDAY_SUITE(FastPlayTest)

} // namespace flagday::test

#include "fast_play_test.moc"
