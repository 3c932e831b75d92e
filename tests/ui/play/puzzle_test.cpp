#include "core/storage/scores/exercises.h"
#include "core/storage/scores/scores.h"
#include "core/storage/scores/seen_boards.h"
#include "tests/support/suite.h"
#include "tests/ui/support/player.h"
#include "ui/board/view/board_view.h"
#include "ui/games/lesson.h"
#include "ui/library/shipped_packs.h"
#include "ui/play/live/game_session.h"

namespace flagday::test {

class PuzzleTest : public QObject {
    Q_OBJECT

    static constexpr const char* twoCorners = "...@.../......./.*...*./*.....*";
    /// Its start leaves a corner that takes three numbers.
    static constexpr const char* threeNumbers = "@.*..../......./*....../.....*./...***.";

    static void openLesson(const Player& player, GameId game, const std::string& title) {
        const ui::Pack pack = ui::teachingPack(game);
        player.context().navigator.play(
            pack.puzzles.at(std::ranges::find(pack.englishTitles, title) -
                            pack.englishTitles.begin()),
            Origin::Designed);
        Player::settle();
    }

    static int starsOn(const Player& player) {
        return player.context()
            .store.seenBoards.boardHistory(player.session().puzzle().board)
            .stars;
    }

    static void digCorners(const Player& player) {
        for (const Cell cell : {Cell{0, 2}, {1, 3}, {6, 2}, {5, 3}}) {
            player.click(cell);
        }
    }

private slots:
    void aSlipKeepsTheSecretAndAnotherAttemptCanEarnThreeStars() {
        Player player;
        player.open(twoCorners);
        player.click(Cell{3, 0});
        player.click(Cell{1, 2});
        QVERIFY(player.text().contains("That was a mine. It is flagged for you now") &&
                player.text().contains("1 slip"));
        QCOMPARE(player.picture().tiles.count(Tile::Mine), 0);
        digCorners(player);
        QCOMPARE(starsOn(player), 2);
        QVERIFY(!player.text().contains("record") && !player.text().contains("No guesses"));

        player.wait(Millis(1000));
        player.click("Try again");
        player.click(Cell{3, 0});
        player.key(Qt::Key_F5);
        player.click(Cell{3, 0});
        player.click("Undo");
        player.click(Cell{3, 0});
        digCorners(player);
        QVERIFY(player.text().contains("No slip, guess or hint."));
        QCOMPARE(starsOn(player), 3);
        QCOMPARE(player.context().store.scores.statistics(GameId::Sweeper).played, 0);
    }

    void aBoardOfAnotherProgramIsARace() {
        Player player;
        player.open("04 04 00 02 02 02 03 03");
        QCOMPARE(player.session().settings().rules, RuleSet::Modern);
    }

    void aProofComesALineAtATimeAndCostsOneHint() {
        Player player;
        player.open(threeNumbers);
        player.key(Qt::Key_H);
        player.click(Cell{0, 0});
        QCOMPARE(player.session().round().hints(), 0);
        player.click("Hint");
        QVERIFY(player.text().contains("Look at the ringed numbers."));
        QCOMPARE(player.picture().cursor, (Cell{0, 0}));
        player.click("Tell me more");
        player.click("Next line");
        QCOMPARE(player.view().overlay().groups.size(), 2U);
        QVERIFY(player.view().nameOf({2, 0}).contains(QRegularExpression("group [AB], 1 mine")));
        player.click("Next line");
        QVERIFY(player.text().contains("So its other tile is safe.") &&
                !player.text().contains("column"));
        QCOMPARE(player.picture().cursor, (Cell{2, 2}));
        player.relaunch();
        player.open(threeNumbers);
        QCOMPARE(player.session().round().hints(), 1);
    }

    void pencilMarksAreSavedAndRubbedOutInOneGo() {
        Player player;
        player.open(twoCorners);
        player.click(Cell{3, 0});
        player.click("Pencil");
        player.click(Cell{1, 2});
        player.click(Cell{5, 2}, Qt::RightButton);
        QVERIFY(player.view().nameOf({1, 2}).endsWith("maybe safe") &&
                player.view().nameOf({2, 1}).endsWith("cannot be met"));
        player.crash();
        player.open(twoCorners);
        QCOMPARE(player.picture().noteAt({5, 2}), TileNote::MaybeMine);
        player.click("Pencil");
        player.click("Rub out");
        QCOMPARE(player.picture().notes.count(TileNote::None), 28);
    }

    void theFirstLessonsLeadByPointingAndTheirChapterEnds() {
        Player player(true);
        player.click("next.sweeper");
        QVERIFY(player.text().contains("Dig all the others, and you win") &&
                !player.text().contains("0:00"));
        for (const Cell cell : {Cell{0, 0}, {4, 0}, {4, 1}}) {
            QVERIFY(cell.x == 0 || !player.view().overlay().marks.empty());
            player.click(cell);
        }
        QCOMPARE(starsOn(player), 3);

        for (const char* title :
             {"One Is Enough", "Corners Count", "Plant a Flag", "One Is Enough"}) {
            QVERIFY(!player.text().contains("That ends"));
            openLesson(player, GameId::Sweeper, title);
            player.key(Qt::Key_H, Qt::ShiftModifier);
            for (int move = 0; move < 40; ++move) {
                player.wait(Millis(400));
            }
        }
        QCOMPARE(starsOn(player), 1);
        QVERIFY2(player.text().contains("That ends “Digging and flagging”, with 6 of 12 stars"),
                 qPrintable(player.text()));
        player.click("Next chapter");
        QVERIFY(player.text().contains("Lesson 5"));
    }

    void aGuidedLessonGivesItsHintsForNothing() {
        Player player;
        openLesson(player, GameId::Rwb, "Light and Dark");
        QVERIFY(player.view().overlay().chequered);
        openLesson(player, GameId::Rwb, "Look, Then Tidy");
        QVERIFY(player.text().contains("A hidden board has two parts."));
        while (player.session().round().outcome() == Outcome::Open) {
            const RouteStep step = player.view().overlay().path.at(0);
            step.kind == RouteStep::Kind::Flip ? player.key(Qt::Key_F) : player.click(step.to);
        }
        Player::settle();
        QCOMPARE(starsOn(player), 3);
    }

    void aLostRaceIsExplainedAndComesBackAsOneMove() {
        Player player;
        QVERIFY(player.control("practise") == nullptr);
        player.open("...@.../......./*.*.*.*/......./*.....*/....***/....**.");
        QCOMPARE(player.session().settings().rules, RuleSet::Modern);
        player.click(Cell{3, 0});
        player.click(Cell{2, 2});
        player.wait(Millis(1000));
        player.click("Show why");
        player.click("Tell me more");
        player.click("Next line");
        QVERIFY(player.text().contains("So that tile is a mine."));

        for (const char* praise : {"It comes back once more", "You have mastered this one"}) {
            player.stage().goHome();
            player.click("practise");
            QCOMPARE(player.surface(), "play");
            QVERIFY(player.text().contains("Practice: 1-2-1") &&
                    player.text().contains("Flag one tile"));
            const auto mistake = player.context().store.exercises.nextDue(player.time.today());
            const auto answer = [&](int tries) {
                return catalog::exerciseOf(mistake->record, static_cast<int>(mistake->id) +
                                                                mistake->solvedBefore + tries)
                    ->question.asked.front();
            };
            player.click(answer(0));
            player.click("Try again");
            player.click(answer(1), Qt::RightButton);
            QVERIFY(player.text().contains(praise));
            player.click("Done");
            QVERIFY(player.control("practise") == nullptr);
            player.time.passMidnight();
        }
        QVERIFY(player.control("practise") == nullptr);
        player.click("Progress");
        QVERIFY(player.text().contains("1-2-1\n1 game"));
    }
};

FLAGDAY_SUITE(PuzzleTest)

} // namespace flagday::test

#include "puzzle_test.moc"
