#include "core/catalog/stars.h"
#include "core/storage/scores/progress.h"
#include "core/storage/scores/seen_boards.h"
#include "tests/support/suite.h"
#include "tests/ui/support/boards.h"
#include "tests/ui/support/player.h"
#include "tests/ui/support/walking.h"
#include "ui/games/picked_deal.h"
#include "ui/play/ending/confetti.h"

namespace flagday::test {

using namespace std::chrono_literals;

/// Par, stars and routes, as the window shows them.
class StarsTest : public QObject {
    Q_OBJECT

    /// Won by RDR, with every colour shown.
    static constexpr const char* openBoard = "flagday 1\nshown: all\n\n@RB/BRR";

    static int starsKept(const Player& player) {
        return player.context()
            .store.seenBoards.boardHistory(player.session().puzzle().board)
            .stars;
    }

private slots:
    void theHeaderShowsParAndTheRedInSight() {
        Player player;
        player.open(openBoard);
        QVERIFY(player.control("Par: 3") && player.control("Red in sight: 3"));
        walk(player, "RF");
        QVERIFY(player.control("Red in sight: 3") && player.control("Moves: 2"));
        walk(player, "R");
        QVERIFY(player.control("Red in sight: 2"));
        player.key(Qt::Key_P);
        QVERIFY(player.control("Red in sight: -"));
    }

    void parDoesNotTellWhetherABoardOf1987CanBeWon() {
        Player player;
        player.open("flagday 1\nflip: shown\n\n@R/BB");
        QVERIFY(player.control("Par: -"));
        walk(player, "R");
        QCOMPARE(player.session().round().outcome(), Outcome::Won);
        QVERIFY(!player.control("Par: -"));
    }

    void aWinGetsWhatItDeserves_data() {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<int>("stars");
        QTest::addColumn<QString>("words");
        QTest::newRow("par") << "RDRR" << 3 << "You matched it!";
        QTest::newRow("undone") << "RFZDRR" << 3 << "You matched it!";
        QTest::newRow("near") << "FFRDRR" << 2 << "You took 2 more.";
        QTest::newRow("far") << "FFFFRDRR" << 1 << "Win in 6 for two stars.";
        QTest::newRow("hint") << "HRDRR" << 1 << "A hint allows one star.";
    }

    void aWinGetsWhatItDeserves() {
        QFETCH(const QString, moves);
        QFETCH(const int, stars);
        QFETCH(const QString, words);
        Player player;
        player.open("flagday 1\nshown: all\n\n@RBB/BRRR");
        walk(player, moves);
        QVERIFY(player.control(QString("%1 of 3 stars").arg(stars)));
        QVERIFY2(player.text().contains(words), qPrintable(player.text()));
        QCOMPARE(starsKept(player), stars);
        const auto isConfetti = [](QWidget* one) {
            return dynamic_cast<ui::Confetti*>(one) != nullptr;
        };
        QCOMPARE(std::ranges::any_of(player.window().findChildren<QWidget*>(), isConfetti),
                 stars > 1);
    }

    void aHintCostsTheStarsOfOneGameEvenAfterARelaunch() {
        Player player;
        player.open(openBoard);
        walk(player, "HR");
        player.relaunch();
        player.open(openBoard);
        walk(player, "DR");
        QCOMPARE(starsKept(player), 1);
        player.key(Qt::Key_F5);
        walk(player, "RDR");
        QCOMPARE(starsKept(player), 3);
    }

    void aWinThatOutrunsParGetsItsStarsLater() {
        Player player;
        const catalog::Puzzle puzzle = formats::read(openBoard)->puzzles.front();
        // No event is handled in between, so no answer of a job can arrive.
        player.context().navigator.play(puzzle, Origin::Designed);
        for (const Direction direction : {Direction::Right, Direction::Down, Direction::Right}) {
            player.stage().dispatch(Step{direction}, ui::Device::Keyboard);
        }
        QCOMPARE(starsKept(player), 1);
        player.relaunch();
        QCOMPARE(player.context().store.seenBoards.boardHistory(puzzle.board).stars, 3);
        QVERIFY(player.context().store.progress.unrated().empty());
    }

    void theRouteOfParStandsBesideThePlayers() {
        Player player;
        player.open(openBoard);
        walk(player, "FFRRDR");
        QVERIFY(!player.control("Your route"));
        player.wait(1500ms);
        QCOMPARE(player.control("Your route")->accessibleDescription(),
                 "flip, flip, right, down, right");
        QCOMPARE(player.control("A route at about par")->accessibleDescription(),
                 "right, down, right");

        player.click("Compare with par");
        QCOMPARE(player.surface(), "routes");
        for (int move = 0; move < 4; ++move) {
            player.key(Qt::Key_Right);
        }
        QCOMPARE(player.control("Your route")->accessibleDescription(), "flip, right, down");
        player.key(Qt::Key_Escape);
        walk(player, "Z");
        QVERIFY(!player.control("Your route"));
    }

    void aHintDrawsAPathThatStaysWhileItIsFollowed() {
        Player player;
        player.open("flagday 1\nshown: all\n\n@RRR/BBBR");
        walk(player, "H");
        QVERIFY2(player.text().contains("Turn these 4 red squares blue"),
                 qPrintable(player.text()));
        QCOMPARE(player.view().overlay().path.size(), 4U);
        walk(player, "R");
        QCOMPARE(player.view().overlay().path.size(), 3U);
        QVERIFY(player.text().contains("Next: right. The shortest win takes 3 more moves."));
        walk(player, "F");
        QVERIFY(player.view().overlay().path.empty());
    }

    void whoeverIsHemmedInIsPointedAtFlipForFree() {
        Player player;
        player.open("@BR/BBR/RRR");
        const auto pointed = [&] { return player.control("Flip")->property("beckons").toBool(); };
        walk(player, "R");
        QVERIFY(!pointed());
        walk(player, "D");
        QVERIFY(pointed() && player.text().contains("Hemmed in? Flip!"));
        QVERIFY(!player.session().round().assisted());
        walk(player, "F");
        QVERIFY(!pointed());
    }

    void anOpenDealShowsEverythingAndHasItsOwnTable() {
        Player player;
        ui::PickedDeal(player.context().preferences, GameId::Rwb).setVariant(2);
        player.click("Play Red, White and Blue");
        QCOMPARE(player.picture().tiles.count(Tile::White), 0);
        walkAtPar(player);
        QVERIFY(player.control("3 of 3 stars"));
        player.key(Qt::Key_H, Qt::ControlModifier);
        QVERIFY2(player.text().contains("Open deal"), qPrintable(player.text()));
        QVERIFY(player.control("Rank by fewest moves")->property("checked").toBool());
    }
};

FLAGDAY_SUITE(StarsTest)

} // namespace flagday::test

#include "stars_test.moc"
