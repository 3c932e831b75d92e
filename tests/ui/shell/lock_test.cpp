#include "core/storage/library/library.h"
#include "tests/support/suite.h"
#include "tests/ui/access/fixtures.h"
#include "tests/ui/library/player_steps.h"
#include "ui/kit/commands/command_ids.h"
#include "ui/library/library_page.h"

namespace flagday::test {

class LockTest : public QObject {
    Q_OBJECT

    static void pressLockKeys(const Player& player) {
        player.key(Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier);
    }

    static void lock(const Player& player) {
        pressLockKeys(player);
        QVERIFY(player.text().contains("Press Ctrl+Shift+L now"));
        pressLockKeys(player);
    }

private slots:
    void theLockHidesWhatIsTheCarersUntilItsKeys() {
        SwitchPlayer player;
        player.addPlayer("Mouse", Access::Direct);
        lock(player);
        player.relaunch();
        for (const char* id :
             {ui::command::settings, ui::command::switchSettings, ui::command::players,
              ui::command::oneSwitch, ui::command::dwell, "app.quit", "file.restore"}) {
            QVERIFY2(!player.context().commands.find(id)->action->isVisible(), id);
            QVERIFY2(!player.command(id) && player.choose("Close"), id);
        }
        QVERIFY(!player.choose("Settings") && !player.choose(ui::command::players));
        player.key(Qt::Key_Escape);
        player.key(Qt::Key_F8);
        player.key(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(!player.window().close() && player.window().oneSwitch().scanner() != nullptr);
        QVERIFY(player.choose("free.rwb"));
        QCOMPARE(player.surface(), "play");

        pressLockKeys(player);
        QVERIFY(player.command(ui::command::home) && player.choose("Settings"));
    }

    void nothingCanBeDeleted() {
        const Player player;
        player.context().store.library.add(puzzleFrom(threeSteps, "Mine"));
        player.open(threeSteps);
        winThreeSteps(player);
        lock(player);
        for (const bool locked : {true, false}) {
            ui::showInLibrary(player.context(), std::nullopt);
            Player::settle();
            tilesInSight(player).first()->click();
            Player::settle();
            QCOMPARE(player.control("Delete") == nullptr, locked);
            player.stage().run(ui::command::scores);
            player.click("Games");
            QCOMPARE(player.control("Clear") == nullptr, locked);
            pressLockKeys(player);
        }
    }

    void aHeldSwitchStartsNoScanUnderTheLock() {
        SwitchPlayer player(true);
        lock(player);
        QVERIFY(player.control(ui::command::dwellInvitation) == nullptr);
        holdToStart(player);
        QCOMPARE(player.window().oneSwitch().scanner(), nullptr);
    }

    void aSwitchAloneCannotLock() {
        SwitchPlayer player;
        QVERIFY(player.command(ui::command::switchSettings) && player.choose("Lock…"));
        QVERIFY(player.choose([](const Choice&) { return true; }));
        QVERIFY(player.surface() == "settings" &&
                !player.context().preferences.get(ui::setting::locked));
    }
};

FLAGDAY_SUITE(LockTest)

} // namespace flagday::test

#include "lock_test.moc"
