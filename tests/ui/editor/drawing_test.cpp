#include "tests/support/suite.h"
#include "tests/ui/editor/designing.h"
#include "ui/kit/controls/stepper.h"

namespace flagday::test {

class DrawingTest : public QObject {
    Q_OBJECT

    static void pushStick(const Player& player, std::initializer_list<Action> actions) {
        for (const Action& action : actions) {
            player.stage().dispatch(action, ui::Device::Gamepad);
            Player::settle();
        }
    }

private slots:
    void aDragIsOneStepToUndo_data() {
        QTest::addColumn<QString>("tool");
        QTest::addColumn<QString>("ink");
        QTest::newRow("pencil") << "Pencil"
                                << "###./..#./..#.";
        QTest::newRow("line") << "Line"
                              << "#.../.#../..#.";
        QTest::newRow("rectangle") << "Rectangle"
                                   << "###./#.#./###.";
        QTest::newRow("filled") << "Filled rectangle"
                                << "###./###./###.";
        QTest::newRow("fill") << "Fill"
                              << "####/####/####";
    }

    void aDragIsOneStepToUndo() {
        QFETCH(QString, tool);
        QFETCH(QString, ink);
        const Player player;
        designBlank(player, "sweeper");
        const edit::Draft blank = draftIn(player);
        player.click(tool);
        drag(player, {player.pointOf({0, 0}), player.pointOf({2, 0}), player.pointOf({2, 2})});
        QCOMPARE(inkIn(player, {4, 3}), ink);
        undo(player);
        QVERIFY(draftIn(player) == blank);
        player.key(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(inkIn(player, {4, 3}), ink);
    }

    void aDragThatLeavesTheBoardIsKept() {
        const Player player;
        designBlank(player, "rwb");
        const QPoint farLeft(-900, 0);
        drag(player, {player.pointOf({2, 0}), player.pointOf({0, 0}) + farLeft,
                      player.pointOf({0, 2}) + farLeft});
        QCOMPARE(inkIn(player, {4, 4}), "###./#.../#.../....");
    }

    void aDragCutShortByAnotherWindowIsKeptAndItsReleaseDrawsNothing() {
        const Player player;
        designBlank(player, "sweeper");
        QTest::mousePress(player.view().viewport(), Qt::LeftButton, {}, player.pointOf({0, 0}));
        player.stage().interrupt();
        QTest::mouseRelease(player.view().viewport(), Qt::LeftButton, {}, player.pointOf({2, 0}));
        QCOMPARE(inkIn(player, {3, 1}), "#..");
    }

    void invertingAgainAndAgainDoesNotStrobe() {
        Player player;
        designBlank(player, "rwb");
        for (int presses = 0; presses < 3; ++presses) {
            player.click("Invert");
        }
        QCOMPARE(player.picture().tiles.count(Tile::Red), 0);
        player.wait(Millis(1000));
        QCOMPARE(player.picture().tiles.count(Tile::Red), 35);
    }

    void theRightButtonAndASecondDotErase() {
        const Player player;
        designBlank(player, "sweeper");
        drag(player, {0, 0}, {4, 0});
        drag(player, {1, 0}, {2, 0}, Qt::RightButton);
        player.click(Cell{4, 0});
        QCOMPARE(inkIn(player, {5, 1}), "#..#.");
    }

    void theAtariFollowsAStrokeInProgress() {
        const Player player;
        designBlank(player, "rwb");
        Picture fed;
        const QObject listener;
        connect(&player.context().events, &ui::PageEvents::pictured, &listener,
                [&](const Picture* picture) { fed = picture != nullptr ? *picture : Picture(); });
        QTest::mousePress(player.view().viewport(), Qt::LeftButton, {}, player.pointOf({1, 0}));
        QCOMPARE(fed.tiles[(Cell{1, 0})], Tile::Red);
        QCOMPARE(fed.pointer, Pointer::Player);
        QVERIFY(fed.cursor == draftIn(player).start);
        QTest::mouseRelease(player.view().viewport(), Qt::LeftButton, {}, player.pointOf({1, 0}));

        player.click("See it as a player will");
        QCOMPARE(fed.tiles[(Cell{1, 0})], Tile::White);
        player.click("Shown");
        player.click(Cell{1, 0});
        QCOMPARE(fed.tiles[(Cell{1, 0})], Tile::Red);
    }

    void symmetryIsTurnedOnAndOffByOneButton() {
        const Player player;
        designBlank(player, "rwb");
        player.click("Left and right");
        player.click(Cell{1, 0});
        player.click("Left and right");
        player.click(Cell{0, 0});
        QCOMPARE(inkIn(player, {6, 1}), "##..#.");
    }

    void aSelectionIsTurnedCopiedMovedAndErased() {
        const Player player;
        designBlank(player, "sweeper");
        drag(player, {0, 0}, {1, 0});
        player.click("Select");
        drag(player, {0, 0}, {1, 1});
        player.click("Rotate right");
        QCOMPARE(inkIn(player, {5, 2}), ".#.../.#...");
        player.key(Qt::Key_C, Qt::ControlModifier);
        player.key(Qt::Key_V, Qt::ControlModifier);
        player.click(Cell{2, 0});
        QCOMPARE(inkIn(player, {5, 2}), ".#.#./.#.#.");
        player.click("Move or shift");
        drag(player, {2, 0}, {3, 0});
        QCOMPARE(inkIn(player, {5, 2}), ".#..#/.#..#");
        player.key(Qt::Key_Delete);
        QCOMPARE(inkIn(player, {5, 2}), ".#.../.#...");
    }

    void undoBringsBackWhatAResizeCutOff() {
        const Player player;
        designBlank(player, "sweeper");
        player.click("Random fill");
        player.click("Fill");
        QVERIFY(player.picture().tiles.count(Tile::Mine) >= 20);
        player.click(Cell{13, 8}, Qt::RightButton);
        const edit::Draft whole = draftIn(player);

        player.click("Size");
        player.stage().surface()->findChild<ui::Stepper*>()->setValue(5);
        player.click("Resize");
        QVERIFY(player.picture().tiles.size() == (Size{5, 9}));
        QVERIFY(player.picture().tiles.contains(player.picture().cursor));
        undo(player);
        QVERIFY(draftIn(player) == whole);
        QVERIFY(player.picture().tiles.size() == whole.size());
    }

    void keysPickBothEndsAndEscapeDropsAStroke() {
        const Player player;
        designBlank(player, "sweeper");
        player.chooseByKeys("Line");
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return,
                                  Qt::Key_Return, Qt::Key_Down, Qt::Key_Escape}) {
            player.key(key);
        }
        QCOMPARE(player.surface(), "editor");
        QCOMPARE(inkIn(player, {4, 2}), "###./....");
    }

    void aOneButtonStickDragsAndReachesTheToolsAndTheBoardAgain() {
        const Player player;
        designBlank(player, "sweeper");
        const Act hold{Verb::Hold};
        const Act release{Verb::Release};
        const Step left{Direction::Left};
        const Step right{Direction::Right};
        pushStick(player, {hold, right, right, release, left, hold, release});
        QCOMPARE(inkIn(player, {4, 1}), "#.#.");

        pushStick(player, {left, left});
        const QWidget* panel = player.stage().page()->findChild<ui::ToolPanel*>();
        QVERIFY(panel->isAncestorOf(player.window().focusWidget()));
        for (int pushes = 0; pushes < 5 && !player.view().hasFocus(); ++pushes) {
            pushStick(player, {right});
        }
        pushStick(player, {hold, release});
        QCOMPARE(inkIn(player, {4, 1}), "..#.");
    }

    void aProposalIsShownFirstAndCanBeDroppedOrUndone() {
        const Player player;
        designBlank(player, "rwb");
        player.click(Cell{0, 0});
        const edit::Draft drawn = draftIn(player);
        QCOMPARE(fairnessIn(player), catalog::Fairness::Unfair);
        const Grid<Tile> tiles = player.picture().tiles;

        player.click("Make it fair");
        QVERIFY(player.picture().tiles != tiles);
        QVERIFY(!player.view().overlay().marks.empty());
        QVERIFY(draftIn(player) == drawn);
        player.click("Drop");
        QVERIFY(player.picture().tiles == tiles);

        player.click("Make it fair");
        player.key(Qt::Key_Return);
        QCOMPARE(fairnessIn(player), catalog::Fairness::Fair);
        undo(player);
        QVERIFY(draftIn(player) == drawn);
        QCOMPARE(fairnessIn(player), catalog::Fairness::Unfair);
    }

    void aStartIsFoundForABoardThatHasNone() {
        const Player player;
        designBlank(player, "sweeper");
        player.click(Cell{0, 0});
        player.click("Start");
        player.click(*draftIn(player).start);
        QCOMPARE(fairnessIn(player), catalog::Fairness::Undecided);
        player.click("Find a start");
        player.click("Accept");
        QVERIFY(draftIn(player).start);
        QVERIFY2(player.text().contains("3BV is 1"), qPrintable(player.text()));
    }

    void theBoardStaysPutWhateverTheVerdictAndThePageFitsBesideTheAtari() {
        const Player player;
        designBlank(player, "rwb");
        const QRectF place = player.view().rectOf({5, 5});
        player.click(Cell{0, 0});
        QCOMPARE(player.view().rectOf({5, 5}), place);
        player.click("Make it fair");
        QCOMPARE(player.view().rectOf({5, 5}), place);
        player.click("Accept");
        QCOMPARE(player.view().rectOf({5, 5}), place);
        QVERIFY(player.stage().page()->minimumSizeHint().width() <= 1024 - 260);
    }
};

FLAGDAY_SUITE(DrawingTest)

} // namespace flagday::test

#include "drawing_test.moc"
