#include "core/catalog/games.h"
#include "core/storage/scores/past_games.h"
#include "tests/support/suite.h"
#include "tests/ui/support/player.h"
#include "ui/board/view/board_view.h"
#include "ui/kit/controls/stepper.h"
#include "ui/pages/commands.h"
#include "ui/pages/scores/table_picker.h"
#include "ui/play/live/game_session.h"
#include "ui/play/replay/replay_page.h"

#include <QMouseEvent>
#include <QPushButton>

namespace flagday::test {

class ReviewWindowTest : public QObject {
    Q_OBJECT

    /// A dig at the top left shows 1, 2, 1 down the third column.
    static constexpr const char* pattern = "...*..*/......./...*...";

    static void digEachSecond(Player& player, std::initializer_list<Cell> cells) {
        for (const Cell cell : cells) {
            player.click(cell);
            player.wait(Millis(1000));
        }
    }

    /// By a lucky guess at 4,0, and then a blunder.
    static void loseAndReview(Player& player) {
        player.open(pattern);
        digEachSecond(player, {{0, 0}, {4, 0}, {3, 1}, {3, 0}});
        player.click("Review");
    }

    static bool lit(const Player& player, Cell cell, ui::Overlay::Tone tone) {
        return std::ranges::count(player.view().overlay().marks, ui::Overlay::Mark{cell, tone}) ==
               1;
    }

    static void movePointer(const Player& player, QPointF point) {
        QMouseEvent event(QEvent::MouseMove, point, point, Qt::NoButton, {}, {});
        QCoreApplication::sendEvent(player.view().viewport(), &event);
    }

private slots:
    void aLossSaysWhyAndLightsTheSafeCell() {
        Player player;
        player.open(pattern);
        digEachSecond(player, {{0, 0}, {0, 0}, {6, 0}});
        QVERIFY(player.text().contains("A needless guess: this tile had a mine chance of 11.1%"));
        QVERIFY(player.control("Show why") != nullptr);
        QVERIFY(lit(player, {3, 1}, ui::Overlay::Tone::Good));
        player.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(player.view().overlay().marks.empty());
    }

    void aRaceKeepsItsFigures() {
        Player player;
        for (const int seconds : {2, 3}) {
            player.stage().goHome();
            player.click("free.sweeper");
            player.click(Cell{4, 4});
            player.wait(std::chrono::seconds(seconds));
            const auto board = std::get<sweeper::Board>(player.session().puzzle().board);
            for (const Cell cell : board.ground.cells()) {
                if (board.ground[cell] == sweeper::Ground::Safe &&
                    isCovered(player.picture().tiles[cell])) {
                    player.click(cell);
                }
            }
        }
        for (const char* figure : {"3BV/s", "% efficiency", "No flags", "1.00 s over your best"}) {
            QVERIFY2(player.text().contains(figure), qPrintable(player.text()));
        }
    }

    void theTraceFollowsThePointerAndOutlastsARestart() {
        Player player;
        player.open(pattern);
        digEachSecond(player, {{0, 0}, {1, 1}});
        const QRectF cell = player.view().rectOf({5, 1});
        movePointer(player, cell.topLeft() + QPointF(cell.width() * .28, cell.height() * .78));
        QCOMPARE(player.session().record().trace.back().place, (FinePlace{84, 28}));
        const Trace trace = player.session().record().trace;
        QCOMPARE(clicksIn(trace), 2);
        player.relaunch();
        player.open(pattern);
        QVERIFY(player.session().record().trace == trace);

        // After a crash the clicks are no longer known, rather than too few.
        player.click(Cell{3, 1});
        player.relaunch();
        player.context().store.database.write("UPDATE round_traces SET moves = 1", {});
        player.open(pattern);
        player.click(Cell{4, 1});
        QVERIFY(player.session().record().trace.empty());
    }

    void keysGoToTheMarksAndTheEnds() {
        Player player;
        loseAndReview(player);
        player.key(Qt::Key_Home);
        player.key(Qt::Key_Period);
        QVERIFY(player.text().contains("Step 1 of 4") &&
                player.text().contains("A needless guess"));
        QVERIFY(lit(player, {4, 0}, ui::Overlay::Tone::Evidence));
        player.key(Qt::Key_Period);
        QVERIFY(player.text().contains("Step 3 of 4") &&
                lit(player, {3, 0}, ui::Overlay::Tone::Bad));
        player.key(Qt::Key_Comma);
        QVERIFY(player.text().contains("Step 1 of 4"));
        player.key(Qt::Key_End);
        QCOMPARE(player.picture().header.status, Status::Lost);
    }

    void theTimelineIsDraggedAndTheSpeedStopsAtItsEnds() {
        Player player;
        loseAndReview(player);
        QWidget* timeline = player.control("timeline");
        const int y = timeline->height() * 3 / 4;
        QTest::mousePress(timeline, Qt::LeftButton, {}, {timeline->width() / 2, y});
        QVERIFY(player.text().contains("Step 2 of 4"));
        QTest::mouseMove(timeline, {timeline->width() + 50, y});
        QTest::mouseRelease(timeline, Qt::LeftButton, {}, {timeline->width() + 50, y});
        QVERIFY(player.text().contains("Step 4 of 4"));
        for (int press = 0; press < 5; ++press) {
            player.click("More");
        }
        QVERIFY(player.text().contains("×8"));
    }

    void hintsAndOddsWorkAtAnyMoment() {
        Player player;
        loseAndReview(player);
        player.key(Qt::Key_End);
        player.key(Qt::Key_O);
        QCOMPARE(player.view().overlay().odds[(Cell{3, 0})], 1.);
        player.click("Previous move");
        QCOMPARE(player.view().overlay().odds[(Cell{3, 1})], 0.);
        player.key(Qt::Key_H);
        QVERIFY(player.text().contains("Look at the ringed number"));
        QVERIFY(!player.view().overlay().marks.empty());
    }

    void playsOnFromBeforeTheLoss() {
        Player player;
        loseAndReview(player);
        player.key(Qt::Key_End);
        player.click("Play on");
        QCOMPARE(player.surface(), "play");
        QVERIFY(player.session().round().assisted());
        QCOMPARE(player.session().round().moves().size(), 3U);
        player.click(Cell{4, 1});
        QCOMPARE(player.session().round().moves().size(), 4U);
    }

    void playingOnAsksBeforeItReplacesAGame() {
        Player player;
        loseAndReview(player);
        const catalog::Record lost = qobject_cast<ui::ReplayPage*>(player.stage().page())->record();
        player.stage().goHome();
        player.open(pattern);
        player.click(Cell{0, 0});
        player.context().navigator.watch(lost);
        Player::settle();
        player.click("Play on");
        QCOMPARE(player.surface(), "unfinished");
    }

    void anotherProgramsReplayPlaysAndEntersNoTable() {
        Player player;
        player.open(
            "Width: 3\nHeight: 2\nMines: 1\nBoard:\n*00\n000\nEvents:\n0 lc (40 0)\n0 lr (40 0)\n"
            "0.5 mv (20 20)\n1 lc (3 20)\n2 lr (3 20)\n");
        QCOMPARE(player.surface(), "replay");
        player.wait(Millis(2000));
        QCOMPARE(player.picture().tiles[(Cell{0, 1})], Tile::Pressed);
        player.wait(Millis(1000));
        QCOMPARE(player.picture().header.status, Status::Won);
        QVERIFY(player.text().contains("Clicks: 2 left, 0 right, 0 chord, 0 wasted"));
        QCOMPARE(player.context().store.past.count({GameId::Sweeper}), 0);
    }

    void historyListsALossAndOpensItsReview() {
        Player player;
        loseAndReview(player);
        player.stage().goHome();
        player.click("Progress");
        player.click("Games");
        QVERIFY(player.text().contains("Lost: Blunder"));
        auto* filter = qobject_cast<ui::Stepper*>(player.control("Show: All results"));
        filter->step(1);
        Player::settle();
        QVERIFY(player.text().contains("No finished game"));
        filter->step(3);
        Player::settle();
        for (QPushButton* button : player.stage().page()->findChildren<QPushButton*>()) {
            if (button->isVisible() && button->accessibleName().startsWith("Review: Lost")) {
                player.click(button->accessibleName());
                break;
            }
        }
        QCOMPARE(player.surface(), "replay");
    }

    void statisticsTellTheirChartsInWordsAndPoolNoTimes() {
        const Player player;
        Random random(1);
        const catalog::DealRequest request{GameId::Sweeper, {9, 9}, 10};
        for (const int seconds : {30, 20, 40, 10}) {
            const catalog::Record record{{*catalog::deal(request, {}, random)},
                                         {},
                                         {.elapsed = std::chrono::seconds(seconds)}};
            player.context().store.results.finish(storage::RoundId::createUuid(), record,
                                                  Outcome::Won, {.bbbv = 20}, {});
        }
        player.context().navigator.deal(request);
        player.stage().run(ui::command::scores);
        Player::settle();
        player.click("Statistics");
        QVERIFY(!player.stage().page()->accessibleDescription().contains("Best time"));
        qobject_cast<ui::Stepper*>(player.control("Table: All levels and boards"))->step(1);
        const QString spoken = player.stage().page()->accessibleDescription();
        QVERIFY(spoken.contains("The best went from 30.00 s to 10.00 s. Mean of the first 3: 30.00 "
                                "s. Of the latest 3: 23.33 s."));
        QVERIFY(!spoken.contains("Losses by cause"));
    }

    void statisticsAndHistoryStayOnTheGameOfTheScores() {
        const Player player;
        player.stage().run(ui::command::scores);
        Player::settle();
        player.click("High scores");
        player.click("Sweeper");
        for (const char* page : {"Statistics", "Games"}) {
            player.click(page);
            QCOMPARE(player.stage().page()->findChild<ui::TablePicker*>()->game(), GameId::Sweeper);
        }
    }

    void aPositionOpensWithItsOddsAndItsBestGuess() {
        const Player player;
        player.open("7x5x9\nF22HH2H\n12H4HHH\n0124HHH\n001HHHH\n0012HHH\n");
        QCOMPARE(player.surface(), "position");
        QCOMPARE(player.picture().tiles[Cell{}], Tile::Flag);
        QCOMPARE(player.view().overlay().odds[Cell{}], 1.);
        QVERIFY(player.text().contains(
                    "Digging this one wins 52.9% of games, and digging the safest only") &&
                lit(player, {4, 4}, ui::Overlay::Tone::Evidence));
        player.key(Qt::Key_Left);
        QCOMPARE(player.picture().cursor, (Cell{3, 4}));
        player.open("3x2x4\n1HH\nHHH\n");
        QVERIFY(player.text().contains("contradictory"));
    }
};

FLAGDAY_SUITE(ReviewWindowTest)

} // namespace flagday::test

#include "review_test.moc"
