#include "tests/support/suite.h"
#include "tests/ui/support/boards.h"
#include "tests/ui/support/tour.h"
#include "tests/ui/support/walking.h"
#include "ui/preview/commands.h"

#include <QMenuBar>
#include <QToolBar>

namespace flagday::test {

using namespace std::chrono_literals;

/// How little each page shows, and that nothing takes a click for something else.
class CalmTest : public QObject {
    Q_OBJECT

    /// Every button and field in the window, apart from the menus.
    static qsizetype controlsIn(const QWidget& root) {
        return std::ranges::count_if(root.findChildren<QWidget*>(), [](const QWidget* widget) {
            return widget->isVisible() &&
                   (widget->inherits("QAbstractButton") || widget->inherits("QLineEdit"));
        });
    }

    static void winFreePlay(Player& player) {
        player.stage().goHome();
        player.click("free.rwb");
        walkAtPar(player);
        player.wait(1s);
    }

private slots:
    void homeAndALessonAndAResultHaveFewControls() {
        Player player(true);
        QCOMPARE_LE(controlsIn(player.window()), 16);
        QVERIFY(player.window().findChild<QToolBar*>() == nullptr);
        for (const char* lesson : {"next.sweeper", "next.rwb"}) {
            player.stage().goHome();
            player.click(lesson);
            QCOMPARE_LE(controlsIn(player.window()), 9);
            QVERIFY(player.control("Restart") != nullptr);
        }
        walkAtPar(player);
        QCOMPARE(controlsIn(*player.control("result")), 4);
    }

    void homeKeepsItsCountWithSeveralPlayers() {
        const Player player;
        player.addPlayer("Switch", Access::Switch);
        QCOMPARE_LE(controlsIn(player.window()), 16);
    }

    void aLessonSaysNothingOfRaces() {
        Player player(true);
        player.click("next.sweeper");
        playAlong(player, 1000);
        QVERIFY(player.text().contains("You won!"));
        for (const char* word : {"3BV", "score", "Assisted"}) {
            QVERIFY2(!player.text().contains(word), word);
        }
    }

    void aLessonWhoseMinesAreAllDugIsStillTheNextThing() {
        Player player(true);
        player.click("next.sweeper");
        const auto board = std::get<sweeper::Board>(player.session().puzzle().board);
        for (const Cell cell : board.ground.cells()) {
            if (board.ground[cell] == sweeper::Ground::Mine) {
                player.click(cell);
            }
        }
        QCOMPARE(player.session().round().outcome(), Outcome::Open);
        player.click("Back");
        QCOMPARE(player.control("next.sweeper")->accessibleName(), "Continue Lesson 1");
    }

    void theTelevisionShowsItsWayOut() {
        const Player player;
        player.open(twoMines);
        player.key(Qt::Key_F7);
        player.click("Leave the television");
        QVERIFY(!player.context().preferences.get(ui::setting::playOnTv));
        QVERIFY(player.control("Leave the television") == nullptr);
    }

    void clearedResultsComeBackWithUndo() {
        Player player;
        winFreePlay(player);
        player.key(Qt::Key_H, Qt::ControlModifier);
        for (const char* button : {"Games", "Clear", "Clear"}) {
            player.click(button);
        }
        QVERIFY(player.text().contains("0 games"));
        player.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(player.text().contains("1 game."));
    }

    void theNameIsAskedForOnce() {
        Player player;
        winFreePlay(player);
        QVERIFY(player.control("name") != nullptr);
        winFreePlay(player);
        QVERIFY(player.text().contains("You won!") && player.control("name") == nullptr);
    }

    void boardOnlyOffersItsSmileyOnceTheGameIsOver() {
        Player player;
        player.open(threeSteps);
        player.key(Qt::Key_F4);
        player.key(Qt::Key_H, Qt::ShiftModifier);
        for (int move = 0; move < 20; ++move) {
            player.wait(400ms);
        }
        QCOMPARE(player.picture().header.status, Status::Won);
        QCOMPARE(player.stage().choices().size(), 1U);
    }

    void boardOnlyFitsExpertIntoASmallWindowAndGivesTheSizeBack() {
        Player player;
        const QSize usual = player.window().size();
        player.context().navigator.deal({GameId::Sweeper, {30, 16}, 99, Deal::Random});
        Player::settle();
        player.key(Qt::Key_F4);
        player.key(Qt::Key_Minus, Qt::ControlModifier);
        player.key(Qt::Key_Minus, Qt::ControlModifier);
        QCOMPARE(player.view().tileSide(), 16);
        QCOMPARE_LE(player.window().width(), 500);
        QCOMPARE_LE(player.window().height(), 360);
        for (const Cell corner : {Cell{0, 0}, Cell{29, 15}}) {
            QVERIFY(
                player.view().viewport()->rect().contains(player.view().rectOf(corner).toRect()));
        }
        QCOMPARE(controlsIn(*player.stage().page()), 1);
        player.click(Cell{5, 5});
        player.wait(1300ms);
        QVERIFY(player.control("Time: 1.3") != nullptr);
        player.key(Qt::Key_F4);
        QCOMPARE(player.window().size().boundedTo(usual), player.window().size());
        QCOMPARE_GT(player.window().width(), 600);
    }

    void aMouseButtonHeldOverTheBoardIsOnlyAClick() {
        Player player;
        player.open(twoMines);
        QWindow* window = player.window().windowHandle();
        const QPoint tile =
            player.view().viewport()->mapTo(&player.window(), player.pointOf({1, 1}));
        QTest::mouseMove(window, {5, 300});
        QTest::mouseMove(window, tile);
        QTest::mousePress(window, Qt::LeftButton, {}, tile);
        player.wait(5s);
        QTest::mouseRelease(window, Qt::LeftButton, {}, tile);
        player.wait(1s);
        QCOMPARE(player.window().oneSwitch().scanner(), nullptr);
        QCOMPARE(player.picture().tiles[(Cell{1, 1})], Tile::Open1);
    }

    void aLongTouchFlags() {
        Player player;
        player.open(twoMines);
        const QPoint tile = player.pointOf({0, 0});
        QMouseEvent touch(QEvent::MouseButtonPress, tile, tile, tile, Qt::LeftButton,
                          Qt::LeftButton, {}, Qt::MouseEventSynthesizedByQt);
        QCoreApplication::sendEvent(player.view().viewport(), &touch);
        player.wait(600ms);
        QCOMPARE(player.picture().tiles[Cell{}], Tile::Flag);
    }

    void aMaximisedWindowComesBackAfterFullScreenAndARestart() {
        Player player;
        player.window().showMaximized();
        player.key(Qt::Key_F11);
        player.window().close();
        ui::MainWindow again(player.folder(), player.time, player.seeds);
        again.show();
        QVERIFY(again.isFullScreen());
        again.context().stage.run("view.fullScreen");
        QVERIFY(again.isMaximized());
    }

    void noMenuIsTallerThanASmallScreen() {
        const Player player;
        player.open(twoMines);
        for (const QMenu* menu : player.window().menuBar()->findChildren<QMenu*>()) {
            QCOMPARE_LT(menu->sizeHint().height(), 560);
        }
    }
};

FLAGDAY_SUITE(CalmTest)

} // namespace flagday::test

#include "calm_test.moc"
