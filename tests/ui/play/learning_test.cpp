#include "core/storage/scores/progress.h"
#include "tests/support/suite.h"
#include "tests/ui/support/player.h"
#include "tests/ui/support/walking.h"
#include "ui/board/rule_example.h"
#include "ui/games/daily.h"
#include "ui/library/shipped_packs.h"

namespace flagday::test {

using namespace std::chrono_literals;

/// The lessons, what Home offers next, and the examples of How to play.
class LearningTest : public QObject {
    Q_OBJECT

    static QString titleInPlay(const Player& player) {
        return QString::fromStdString(player.session().puzzle().title);
    }

    static QList<ui::RuleExample*> examplesOf(const Player& player) {
        return player.stage().page()->findChildren<ui::RuleExample*>();
    }

private slots:
    void aNewcomerIsLedThroughEveryLesson() {
        Player player(true);
        player.key(Qt::Key_Return);
        const ui::Pack pack = ui::shippedPacks().front();
        for (int lesson = 1; lesson <= pack.lessons; ++lesson) {
            QCOMPARE(player.surface(), "play");
            QVERIFY(titleInPlay(player).startsWith(QString("Lesson %1: ").arg(lesson)));
            QVERIFY(player.text().contains(QString::fromStdString(pack.puzzles[lesson - 1].note)));
            walkAtPar(player);
            player.wait(800ms);
            player.key(Qt::Key_Return);
        }
        player.stage().goHome();
        Player::settle();
        QCOMPARE(player.control("next.rwb")->accessibleName(), "New game");
    }

    void playOffersTheLessonsOnce() {
        Player player(true);
        player.click("free.sweeper");
        player.click("Start with the lessons");
        QCOMPARE(titleInPlay(player), "Lesson 1: Dig the Safe Tiles");
        player.stage().goHome();
        player.click("free.sweeper");
        QCOMPARE(player.surface(), "play");
    }

    void theMainButtonIsForTheNextThing() {
        Player player(true);
        player.click("Lesson 1: First Steps");
        walk(player, "RDR");
        player.relaunch();
        QVERIFY(player.control("Lesson 2: The Long Way Round")->hasFocus());
        player.click("Boards");
        QVERIFY(player.control("3 of 3 stars"));
        player.key(Qt::Key_Return);
        walk(player, "R");
        player.stage().goHome();
        Player::settle();
        QVERIFY(player.control("next.rwb")->accessibleName().startsWith("Continue Lesson 2"));
        player.click("Progress");
        QVERIFY2(player.text().contains("3 of 132 stars"), qPrintable(player.text()));
    }

    void aBoardBegunOnItsOwnDayAddsToTheStreak_data() {
        QTest::addColumn<int>("daysLate");
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("news");
        QTest::addColumn<QString>("atHome");
        QTest::newRow("today") << 0 << ""
                               << "Streak: 2 days"
                               << "Streak: 2 days";
        QTest::newRow("late") << 2 << ""
                              << "begun after its day"
                              << "Streak: 1 day";
        QTest::newRow("undo") << 0 << "FZ"
                              << "Streak: 2 days"
                              << "Streak: 2 days";
    }

    void aBoardBegunOnItsOwnDayAddsToTheStreak() {
        QFETCH(const int, daysLate);
        QFETCH(const QString, first);
        QFETCH(const QString, news);
        QFETCH(const QString, atHome);
        Player player;
        const QDate today = player.time.today();
        player.context().store.progress.noteDailyWin(today.addDays(-1));
        if (daysLate == 0) {
            player.click("daily.rwb");
        } else {
            player.click("All daily boards");
            player.click("Daily puzzle 2027-07-02  ·  Red, White and Blue");
        }
        QVERIFY(player.session().puzzle() == ui::dailyPuzzle(GameId::Rwb, today.addDays(-daysLate),
                                                             catalog::DailyLength::Short));
        walk(player, first);
        walkAtPar(player);
        QVERIFY2(player.text().contains(news), qPrintable(player.text()));
        player.stage().goHome();
        QVERIFY2(player.text().contains(atHome), qPrintable(player.text()));
    }

    void aBoardBegunBeforeMidnightKeepsTheStreakAndHomeTurnsTheDay() {
        Player player;
        player.context().store.progress.noteDailyWin(player.time.today().addDays(-1));
        player.click("daily.rwb");
        player.time.passMidnight();
        walkAtPar(player);
        QVERIFY2(player.text().contains("Streak: 2 days"), qPrintable(player.text()));
        player.stage().goHome();
        player.click("daily.rwb");
        walkAtPar(player);
        player.stage().goHome();
        QVERIFY(player.control("daily.rwb")->accessibleName().contains("stars"));
        player.time.passMidnight();
        QVERIFY(!player.control("daily.rwb")->accessibleName().contains("stars"));
        QVERIFY(player.text().contains("Streak: 3 days"));
    }

    void everyExampleMovesAndThenRests() {
        Player player;
        player.key(Qt::Key_F1);
        for (const char* game : {"Sweeper", "Red, White and Blue"}) {
            player.click(game);
            QCOMPARE(examplesOf(player).size(), 4);
            std::map<const ui::RuleExample*, Grid<Tile>> before;
            for (const ui::RuleExample* example : examplesOf(player)) {
                before[example] = example->picture().tiles;
            }
            player.wait(2s);
            for (const ui::RuleExample* example : examplesOf(player)) {
                QVERIFY(example->playing() && example->picture().tiles != before[example]);
            }
        }
        player.wait(30s);
        QVERIFY(std::ranges::none_of(examplesOf(player), &ui::RuleExample::playing));
        player.click("Play the examples");
        QVERIFY(std::ranges::all_of(examplesOf(player), &ui::RuleExample::playing));
    }

    void reduceMotionStillsTheExamples() {
        Player player;
        player.context().preferences.set(ui::setting::reduceMotion, true);
        player.key(Qt::Key_F1);
        QCOMPARE(examplesOf(player).size(), 4);
        QVERIFY(std::ranges::none_of(examplesOf(player), &ui::RuleExample::playing));
    }
};

FLAGDAY_SUITE(LearningTest)

} // namespace flagday::test

#include "learning_test.moc"
