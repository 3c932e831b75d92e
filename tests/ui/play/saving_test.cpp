#include "core/storage/scores/rounds.h"
#include "core/storage/scores/scores.h"
#include "tests/support/suite.h"
#include "tests/ui/support/boards.h"
#include "tests/ui/support/player.h"

#include <QDir>

namespace flagday::test {

using namespace std::chrono_literals;

class SavingTest : public QObject {
    Q_OBJECT

    static storage::Statistics statistics(const Player& player, GameId game) {
        return player.context().store.scores.statistics(game);
    }

private slots:
    void continuesAfterACrashToTheMoveAndSecond() {
        Player player;
        player.open(twoMines);
        player.click(Cell{1, 1});
        player.click(Cell{0, 0}, Qt::RightButton);
        player.wait(7400ms);
        const Picture before = player.picture();
        player.crash();
        player.click("next.sweeper");
        QCOMPARE(player.picture(), before);
        QCOMPARE(before.header.seconds, 7);
    }

    void aFriendsBoardOverwritesNothing() {
        Player player;
        player.open(twoMines);
        player.click(Cell{1, 1});
        player.open(threeSteps);
        player.key(Qt::Key_Left);
        player.relaunch();
        player.click("Boards");
        player.click("Unfinished");
        QCOMPARE(player.text().count("0:00"), 2);
        player.open(twoMines);
        QCOMPARE(player.picture().tiles[(Cell{1, 1})], Tile::Open1);
    }

    void aNewGameAsksAndCountsTheOldOneAsLost() {
        Player player;
        player.context().preferences.setValue("sweeper/level", 5);
        player.click("free.sweeper");
        player.click(Cell{5, 5});
        player.key(Qt::Key_Home, Qt::ControlModifier);
        player.click("free.sweeper");
        QCOMPARE(player.surface(), "unfinished");
        player.click("New game");
        QVERIFY(player.session().dealPending());
        QCOMPARE(statistics(player, GameId::Sweeper).played, 1);
        QCOMPARE(statistics(player, GameId::Sweeper).won, 0);
    }

    void aLossStaysALossAfterUndo() {
        Player player;
        player.open("*./..");
        player.click(Cell{0, 0});
        QCOMPARE(player.picture().header.face, Face::Dead);
        player.key(Qt::Key_Z, Qt::ControlModifier);
        for (const Cell cell : {Cell{1, 0}, Cell{0, 1}, Cell{1, 1}}) {
            player.click(cell);
        }
        QVERIFY(player.text().contains("Assisted"));
        QCOMPARE(statistics(player, GameId::Sweeper).played, 1);
        QCOMPARE(statistics(player, GameId::Sweeper).won, 0);
    }

    void restartingADealtBoardIsAssisted() {
        Player player;
        player.context().preferences.setValue("sweeper/level", 5);
        player.click("free.sweeper");
        player.click(Cell{5, 5});
        const catalog::Board dealt = player.session().puzzle().board;
        player.key(Qt::Key_F5);
        QVERIFY(player.session().puzzle().board == dealt);
        QVERIFY(player.session().round().assisted());
        QCOMPARE(player.picture().tiles[(Cell{5, 5})], Tile::Start);
    }

    void aBoardStaysKnownHoweverOftenItIsRestarted() {
        Player player;
        player.open(threeSteps);
        player.key(Qt::Key_H);
        player.key(Qt::Key_F5);
        player.relaunch();
        player.open(threeSteps);
        QVERIFY(player.session().settings().repeat);
    }

    void aHintTakenWhileTheDatabaseIsLockedIsSavedWithNoFurtherMove() {
        Player player;
        player.click("free.sweeper");
        player.click(Cell{4, 4});
        const storage::RoundId id = player.session().id();
        storage::Connection other(player.context().store.database.path());
        other.query("BEGIN IMMEDIATE");
        player.key(Qt::Key_H);
        player.stage().goHome();
        player.wait(2s);
        player.stage().run(ui::command::continueGame);
        QVERIFY(player.session().round().assisted());
        other.query("COMMIT");
        player.wait(1s);
        QVERIFY(storage::Store(player.folder()).rounds.load(id)->history.assisted);
        QVERIFY(
            player.window().findChild<QLabel*>("notice")->text().contains("Saving works again"));
    }

    void quittingWithPlayUnsavedAsksFirst() {
        Player player;
        player.open(threeSteps);
        storage::Connection other(player.context().store.database.path());
        other.query("BEGIN IMMEDIATE");
        player.key(Qt::Key_Left);
        QVERIFY(!player.window().close());
        Player::settle();
        QCOMPARE(player.surface(), "unsavedPlay");
        other.query("COMMIT");
        player.click("Try again");
        QVERIFY(!player.window().isVisible());
        QCOMPARE(storage::Store(player.folder()).rounds.list().at(0).moves, 1);
    }

    void settingsThatCannotBeWrittenAreReportedOnce() {
        Player player;
        const QString path = player.folder() + "/settings.ini";
        QVERIFY(QFile::remove(path) && QDir().mkdir(path));
        player.key(Qt::Key_M, Qt::ControlModifier);
        QVERIFY2(player.text().contains("settings.ini cannot be written"),
                 qPrintable(player.text()));
        player.click("OK");
        player.key(Qt::Key_F6);
        QCOMPARE(player.surface(), "home");
        QVERIFY(QDir().rmdir(path));
        player.relaunch();
        QVERIFY(player.context().preferences.get(ui::setting::muted));
    }

    void aDamagedDatabaseIsReportedAndPlayGoesOn() {
        Player player;
        const QString path = player.context().store.database.path();
        player.relaunch([&] {
            QFile file(path);
            QVERIFY(file.open(QIODevice::WriteOnly));
            file.write(QByteArray(8192, 'x'));
        });
        QCOMPARE(player.surface(), "message");
        QVERIFY(player.text().contains("damaged"));
        player.click("OK");
        player.open("R@/BB");
        player.key(Qt::Key_Left);
        QCOMPARE(player.context().store.scores.tables(GameId::Rwb).size(), 1U);
    }

    void settingsOfEveryVersionOpen_data() {
        QTest::addColumn<QString>("fixture");
        QTest::newRow("1") << "settings-v1.ini";
        QTest::newRow("2") << "settings-v2.ini";
    }

    void settingsOfEveryVersionOpen() {
        QFETCH(const QString, fixture);
        Player player;
        player.relaunch([&] {
            const QString path = player.folder() + "/settings.ini";
            QVERIFY(QFile::remove(path));
            QVERIFY(QFile::copy(dataPath(fixture.toStdString()).c_str(), path));
        });
        QCOMPARE(player.context().preferences.look(),
                 (ui::Look{atari::Tv::Ntsc, ui::Tiles::HighContrast}));
        QCOMPARE(player.context().commands.keyName("key.mark"), "X");
        player.click("free.sweeper");
        QCOMPARE(player.picture().tiles.size(), (Size{12, 7}));
        QCOMPARE(player.session().settings().rules, RuleSet::Atari);
    }

    void aboutNamesTheDataFolder() {
        const Player player;
        player.stage().run("help.about");
        Player::settle();
        QVERIFY2(player.text().contains("are in " + player.folder()), qPrintable(player.text()));
    }

    void theWindowKeepsItsSize() {
        Player player;
        player.window().resize(700, 520);
        player.window().close();
        const ui::MainWindow again(player.folder(), player.time, player.seeds);
        QCOMPARE(again.size(), QSize(700, 520));
    }
};

FLAGDAY_SUITE(SavingTest)

} // namespace flagday::test

#include "saving_test.moc"
