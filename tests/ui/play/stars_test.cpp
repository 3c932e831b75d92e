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
    void theHeaderShowsMovesAndParAndNoCountOfRed() {
        Player player;
        player.open(openBoard);
        walk(player, "RF");
        QVERIFY2(player.text().contains("2\nmoves  ·  par 3"), qPrintable(player.text()));
        QVERIFY(!player.text().contains("in sight"));
    }

    void parDoesNotTellWhetherABoardOf1987CanBeWon() {
        Player player;
        player.open("flagday 1\nflip: shown\n\n@R/BB");
        QVERIFY(!player.text().contains("par "));
        walk(player, "R");
        QCOMPARE(player.session().round().outcome(), Outcome::Won);
        QVERIFY(player.text().contains("par 1"));
    }

    void aWinGetsWhatItDeserves_data() {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<int>("stars");
        QTest::addColumn<QString>("words");
        QTest::newRow("par") << "RDRR" << 3 << "That is par.";
        QTest::newRow("undone") << "RFZDRR" << 3 << "That is par.";
        QTest::newRow("near") << "FFRDRR" << 2 << "Save 2 moves for the third star.";
        QTest::newRow("far") << "FFFFRDRR" << 1 << "Win in 6 moves for two stars.";
        QTest::newRow("hint") << "HRDRR" << 1 << "Win without a hint for more stars.";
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

    void theWonBoardStaysAndReviewDrawsTheRoutesAStretchAtATime() {
        Player player;
        player.open(openBoard);
        walk(player, "FFRRDR");
        player.wait(10s);
        QVERIFY(player.view().isVisible() && !player.control("Your route"));
        QCOMPARE(player.picture().tiles.count(Tile::Red), 0);

        player.click("Review");
        player.click("Compare with par");
        QCOMPARE(player.surface(), "routes");
        QCOMPARE(player.control("Your route")->accessibleDescription(), "flip");
        QCOMPARE(player.control("A route at about par")->accessibleDescription(),
                 "right, down, right");
        walk(player, "RR");
        QCOMPARE(player.control("Your route")->accessibleDescription(), "right, down, right");
    }

    void aHintDrawsAPathThatStaysWhileItIsFollowed() {
        Player player;
        player.open("flagday 1\nshown: all\n\n@RRR/BBBR");
        walk(player, "H");
        QVERIFY2(player.text().contains("These moves leave no red square."),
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
        player.click("free.rwb");
        QCOMPARE(player.picture().tiles.count(Tile::White), 0);
        walkAtPar(player);
        QVERIFY(player.control("3 of 3 stars"));
        // A later game that leaves no score does not hide the table that has one.
        player.open("@R/RR");
        player.stage().run("game.hint");
        walk(player, "RDL");
        QVERIFY(player.control("1 of 3 stars"));
        player.key(Qt::Key_H, Qt::ControlModifier);
        player.click("High scores");
        QVERIFY2(player.text().contains("All colours shown"), qPrintable(player.text()));
        QVERIFY(player.control("Rank by fewest moves")->property("checked").toBool());
    }
};

FLAGDAY_SUITE(StarsTest)

} // namespace flagday::test

#include "stars_test.moc"
