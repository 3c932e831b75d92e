#include "core/formats/files.h"
#include "core/storage/scores/rounds.h"
#include "tests/support/suite.h"
#include "tests/ui/library/player_steps.h"

namespace flagday::test {

using namespace std::chrono_literals;

class RestoringTest : public QObject {
    Q_OBJECT

    static constexpr const char* fileName = "flagday-2027-07-04.flagday-backup";

    static void backUpInto(const Player& from, const Player& to) {
        runByPad(from, "file.backUp");
        from.click("Save here");
        QVERIFY(QFile::copy(QDir(from.folder()).filePath(fileName),
                            QDir(to.folder()).filePath(fileName)));
    }

private slots:
    void aNewComputerGetsEverythingAndCanTakeItBack() {
        const Player old;
        old.context().store.library.add(puzzleFrom(threeSteps, "Mine"));
        old.context().store.packs.create("Week 1", "Ann");
        old.context().preferences.setValue(ui::setting::playerName, "Zoë");
        old.context().commands.rebind("key.mark", Qt::Key_X);
        const Player player;
        backUpInto(old, player);
        storage::Store& store = player.context().store;
        player.context().preferences.set(ui::setting::reduceMotion, true);
        player.open(twoMines);
        player.click(Cell{1, 1});

        runByPad(player, "file.restore");
        player.click(fileName);
        QVERIFY2(player.text().contains("holds 1 board, 1 pack"), qPrintable(player.text()));
        QVERIFY(player.text().contains("1 unfinished game"));
        player.click("Restore");
        player.click("OK");
        QCOMPARE(player.surface(), "home");
        QVERIFY(store.packs.all().at(0).own && store.rounds.list().empty());
        QCOMPARE(store.packs.all().at(0).uuid, old.context().store.packs.all().at(0).uuid);
        QCOMPARE(player.context().preferences.value(ui::setting::playerName), "Zoë");
        QCOMPARE(player.context().commands.keyName("key.mark"), "X");
        QVERIFY(!player.context().preferences.get(ui::setting::reduceMotion));

        runByPad(player, "file.restore");
        for (QPushButton* button : player.stage().surface()->findChildren<QPushButton*>()) {
            if (button->accessibleName().endsWith("before a restore")) {
                button->click();
            }
        }
        Player::settle();
        player.click("Restore");
        QVERIFY(store.packs.all().empty() && store.rounds.list().size() == 1);
        QVERIFY(player.context().preferences.get(ui::setting::reduceMotion));
    }

    void restoringLeavesAPlayerTheirWayOfChoosing() {
        const Player old;
        const Player player;
        backUpInto(old, player);
        player.context().preferences.set(ui::setting::dwell, true);
        Player::settle();
        runByPad(player, "file.restore");
        player.click(fileName);
        player.click("Restore");
        QVERIFY(player.text().contains("was restored") && player.context().preferences.dwelling());
    }

    void aForeignFileIsNamedAndChangesNothing() {
        const Player player;
        player.open(twoMines);
        QVERIFY(!formats::writeFile(QDir(player.folder()).filePath(fileName), threeSteps));
        runByPad(player, "file.restore");
        player.click(fileName);
        QVERIFY(player.text().contains("is not a Flag Day backup"));
        player.click("OK");
        QCOMPARE(player.surface(), "play");
    }

    void backupsAreMadeBetweenGamesAndOnQuitting() {
        Player player;
        player.open(twoMines);
        player.wait(6s);
        QVERIFY(storage::keptBackups(player.folder()).empty());
        player.stage().goHome();
        player.wait(6s);
        QCOMPARE(storage::keptBackups(player.folder()).size(), 1U);
        player.context().store.library.add(puzzleFrom(threeSteps));
        const QString database = player.context().store.database.path();
        player.relaunch([&] { QVERIFY(QFile::resize(database, 0)); });
        QVERIFY(player.text().contains("all is as it was in the backup"));
        QCOMPARE(player.context().store.library.count(), 1);
    }
};

FLAGDAY_SUITE(RestoringTest)

} // namespace flagday::test

#include "restoring_test.moc"
