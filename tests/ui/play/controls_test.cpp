#include "tests/support/suite.h"
#include "tests/ui/support/boards.h"
#include "tests/ui/support/player.h"

#include <QMenuBar>

namespace flagday::test {

using namespace std::chrono_literals;

class ControlsTest : public QObject {
    Q_OBJECT

    static void loseFocus(const Player& player) {
        QWidget other;
        other.show();
        other.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&other));
        player.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&player.window()));
    }

    static void holdSpace(const Player& player) {
        QTest::keyPress(player.window().windowHandle(), Qt::Key_Space);
    }

    static void releaseSpace(Player& player) {
        QTest::keyRelease(player.window().windowHandle(), Qt::Key_Space);
        player.wait(50ms);
    }

private slots:
    void flagsOnThePressAndChordsWithBothButtons() {
        Player player;
        player.open(twoMines);
        player.click(Cell{1, 1});
        QWidget* board = player.view().viewport();
        QTest::mousePress(board, Qt::RightButton, {}, player.pointOf({0, 0}));
        QCOMPARE(player.picture().tiles[(Cell{0, 0})], Tile::Flag);
        QTest::mousePress(board, Qt::LeftButton, {}, player.pointOf({1, 1}));
        QCOMPARE(player.picture().tiles[(Cell{1, 0})], Tile::Pressed);
        QCOMPARE(player.picture().header.face, Face::Pressed);
        QTest::mouseRelease(board, Qt::LeftButton, {}, player.pointOf({1, 1}));
        QTest::mouseRelease(board, Qt::RightButton, {}, player.pointOf({1, 1}));
        QCOMPARE(player.session().round().outcome(), Outcome::Won);
    }

    void chordsByClickAndByMiddleButton() {
        for (const Qt::MouseButton button : {Qt::LeftButton, Qt::MiddleButton}) {
            Player player;
            player.open(twoMines);
            player.click(Cell{1, 1});
            player.click(Cell{0, 0}, Qt::RightButton);
            player.click(Cell{1, 1}, button);
            QCOMPARE(player.session().round().outcome(), Outcome::Won);
        }
    }

    void aDoubleClickOnResumeDigsNothing() {
        Player player;
        player.open(twoMines);
        player.click(Cell{1, 1});
        player.key(Qt::Key_P);
        QWidget* resume = player.control("Resume");
        QTest::mouseDClick(
            player.window().windowHandle(), Qt::LeftButton, {},
            resume->mapTo(&player.window(), resume->rect().center() + QPoint(20, 0)));
        QVERIFY(!player.session().round().paused());
        QCOMPARE(player.session().round().moves().size(), 1);
    }

    void holdAndPushPlacesAFlag() {
        Player player;
        player.open(twoMines);
        const Cell cursor = player.picture().cursor;
        holdSpace(player);
        QCOMPARE(player.picture().pointer, Pointer::Broom);
        player.key(Qt::Key_Left);
        player.wait(3s);
        releaseSpace(player);
        QCOMPARE(player.picture().tiles[cursor], Tile::Flag);
    }

    void holdingStillOpensTheMenuAndChoosesNothing() {
        Player player;
        player.open(threeSteps);
        holdSpace(player);
        player.wait(1600ms);
        releaseSpace(player);
        QCOMPARE(player.surface(), "menu");
        QVERIFY(player.session().round().moves().empty());
    }

    void holdAndPushUpAsksToGiveUp() {
        Player player;
        player.context().navigator.deal({GameId::Rwb, {4, 4}});
        Player::settle();
        holdSpace(player);
        player.key(Qt::Key_Up);
        releaseSpace(player);
        QCOMPARE(player.surface(), "giveUp");
        QVERIFY(player.session().round().moves().empty());
        player.click("Give up");
        QCOMPARE(player.session().round().outcome(), Outcome::Lost);
    }

    void saysThatABoardIsHopelessOnlyOnceAllIsShown() {
        Player player;
        player.open("@R/RB");
        player.key(Qt::Key_Right);
        player.key(Qt::Key_Down);
        QVERIFY(!player.text().contains("cannot be won"));
        for (const Qt::Key key : {Qt::Key_F, Qt::Key_Left, Qt::Key_Down}) {
            player.key(key);
        }
        QVERIFY(player.text().contains("cannot be won"));
    }

    void pausingMenusAndLostFocusStopTheClockAndHideTheBoard() {
        Player player;
        player.open(twoMines);
        loseFocus(player);
        player.click(Cell{1, 1});
        QMenu* menu = player.window().menuBar()->actions().first()->menu();
        const auto enter = [&] { player.key(Qt::Key_Return); };
        const std::vector<std::pair<std::function<void()>, std::function<void()>>> breaks{
            {[&] { player.key(Qt::Key_P); }, enter},
            {[&] { player.key(Qt::Key_Escape); }, enter},
            {[&] { emit menu->aboutToShow(); }, [&] { emit menu->aboutToHide(); }},
            {[&] { loseFocus(player); },
             [&] {
                 player.click(Cell{0, 0});
             }}};
        int seconds = 0;
        for (const auto& [begin, end] : breaks) {
            begin();
            QCOMPARE(player.picture().tiles.count(Tile::Covered), 12);
            player.wait(5s);
            end();
            player.wait(1s);
            QCOMPARE(player.picture().tiles.count(Tile::Covered), 11);
            QCOMPARE(player.picture().header.seconds, ++seconds);
        }
    }

    void clicksStayAlignedThroughResizeAndZoom() {
        Player player;
        player.context().preferences.setValue("sweeper/level", 5);
        player.click("free.sweeper");
        int flags = 0;
        for (const QSize size : {QSize(801, 533), QSize(1500, 900)}) {
            player.window().resize(size);
            player.key(Qt::Key_0, Qt::ControlModifier);
            QVERIFY(player.view().cellAt(player.pointOf({0, 0})));
            QVERIFY(player.view().cellAt(player.pointOf({29, 15})));
            for (int zooms = 0; zooms < 4; ++zooms) {
                const int side = player.view().tileSide();
                player.key(Qt::Key_Plus, Qt::ControlModifier);
                QVERIFY(player.view().tileSide() > side);
                const Cell cell{29 - flags * 3, flags++};
                player.view().reveal(cell);
                player.click(cell, Qt::RightButton);
                QCOMPARE(player.picture().tiles[cell], Tile::Flag);
            }
        }
    }

    void aReboundKeyWorksAndIsTakenFromItsOldCommand() {
        Player player;
        player.click("Settings");
        player.click("Keys and gamepad");
        player.click("key.mark");
        player.key(Qt::Key_P);
        player.relaunch();
        QCOMPARE(player.context().commands.keyName("game.pause"), "Pause");
        player.open(twoMines);
        player.key(Qt::Key_F);
        QCOMPARE(player.picture().tiles.count(Tile::Flag), 0);
        player.key(Qt::Key_P);
        QCOMPARE(player.picture().tiles.count(Tile::Flag), 1);
    }
};

FLAGDAY_SUITE(ControlsTest)

} // namespace flagday::test

#include "controls_test.moc"
