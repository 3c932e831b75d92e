#include "core/storage/scores/seen_boards.h"
#include "tests/support/suite.h"
#include "tests/ui/support/boards.h"
#include "tests/ui/support/player.h"
#include "ui/games/picked_deal.h"

namespace flagday::test {

using namespace std::chrono_literals;

class HintsTest : public QObject {
    Q_OBJECT

private slots:
    void aHintExplainsLightsCellsAndMakesTheGameAssisted() {
        Player player;
        player.open("*.*./..../....");
        player.click(Cell{0, 2});
        player.key(Qt::Key_H);
        QVERIFY(player.session().round().assisted());
        while (player.control("Read again") == nullptr) {
            player.key(Qt::Key_H);
        }
        QVERIFY2(player.text().contains("Dig the green tile"), qPrintable(player.text()));
        const auto& board = std::get<sweeper::Board>(player.session().puzzle().board);
        const ui::Overlay::Mark safe = player.view().overlay().marks.back();
        QCOMPARE(safe.tone, ui::Overlay::Tone::Good);
        QCOMPARE(board.ground[safe.cell], sweeper::Ground::Safe);

        player.key(Qt::Key_P);
        QVERIFY(player.view().overlay().marks.empty());
        QVERIFY(!player.text().contains("Dig the green tile"));
    }

    void aHintOnADesignedRaceIsNotShakenOffByStartingAgain() {
        Player player;
        player.open("*.*./..../....");
        player.click(Cell{0, 2});
        player.key(Qt::Key_H);
        player.key(Qt::Key_F5);
        QVERIFY(player.session().round().assisted());
        player.relaunch();
        player.open("*.*./..../....");
        QVERIFY(player.session().round().assisted());
    }

    void aHintInAPuzzleMakesTheNextAttemptARepeat() {
        Player player;
        player.open(threeSteps);
        player.key(Qt::Key_H);
        player.key(Qt::Key_F5);
        QVERIFY(!player.session().round().assisted() && player.session().settings().repeat);
    }

    void oddsFollowTheMovesAndIgnoreFlags() {
        Player player;
        player.open(twoMines);
        player.key(Qt::Key_O);
        QCOMPARE(player.view().overlay().odds[(Cell{3, 0})], 2. / 12);
        player.click(Cell{1, 1});
        player.click(Cell{2, 2}, Qt::RightButton);
        QCOMPARE(player.view().overlay().odds[(Cell{2, 2})], 1. / 8);
        QCOMPARE(player.view().overlay().odds[(Cell{3, 0})], 1. / 3);
        QVERIFY(player.view().overlay().odds[(Cell{1, 1})] < 0);
        QVERIFY(player.session().round().assisted());
    }

    void showMeWinsEitherGame_data() {
        QTest::addColumn<QString>("button");
        QTest::newRow("rwb") << "free.rwb";
        QTest::newRow("sweeper") << "free.sweeper";
    }

    void showMeWinsEitherGame() {
        QFETCH(QString, button);
        Player player;
        player.click(button);
        player.key(Qt::Key_H, Qt::ShiftModifier);
        for (int move = 0; move < 100 && player.session().round().outcome() == Outcome::Open;
             ++move) {
            player.wait(400ms);
        }
        QCOMPARE(player.session().round().outcome(), Outcome::Won);
        QVERIFY(player.text().contains("You had help"));
    }

    void aMoveOfThePlayersOwnStopsTheShow() {
        Player player;
        player.open(threeSteps);
        player.key(Qt::Key_H, Qt::ShiftModifier);
        player.key(Qt::Key_Left);
        player.wait(3s);
        QCOMPARE(player.picture().header.counter, 1);
    }

    void anImpossibleBoardIsExplainedByItsCount() {
        Player player;
        player.open("@R/RB");
        player.key(Qt::Key_H);
        QVERIFY(player.text().contains("A win needs a count"));
        QVERIFY(player.view().overlay().chequered);
    }

    void theEndComparesThePlayerWithPar() {
        Player player;
        player.open(threeSteps);
        for (const Qt::Key key : {Qt::Key_F, Qt::Key_F, Qt::Key_Left, Qt::Key_Left, Qt::Key_Down}) {
            player.key(key);
        }
        QVERIFY2(player.text().contains("Win in 4 moves for two stars."),
                 qPrintable(player.text()));
    }

    void anOrderTooDenseToBeFairIsNeverPassedOffAsFair() {
        Player player;
        ui::PickedDeal(player.context().preferences, GameId::Sweeper).setCustom({2, 30}, 40);
        player.click("free.sweeper");
        player.click(Cell{0, 15});
        if (player.surface() == "noFairBoard") {
            player.click("Play a random deal");
            QCOMPARE(player.session().settings().deal, Deal::Random);
        } else {
            player.key(Qt::Key_H, Qt::ShiftModifier);
            for (int move = 0; move < 20; ++move) {
                player.wait(400ms);
            }
            QCOMPARE(player.session().round().outcome(), Outcome::Won);
        }
    }
};

FLAGDAY_SUITE(HintsTest)

} // namespace flagday::test

#include "hints_test.moc"
