#include "core/storage/library/packs.h"
#include "core/storage/scores/rounds.h"
#include "core/storage/scores/seen_boards.h"
#include "tests/support/suite.h"
#include "tests/ui/access/fixtures.h"
#include "tests/ui/library/player_steps.h"
#include "ui/kit/commands/command_ids.h"
#include "ui/kit/ways_of_playing.h"
#include "ui/library/library_page.h"
#include "ui/shell/language_settings.h"

namespace flagday::test {

using namespace std::chrono_literals;

/// The first player is "Player 1".
class PlayersTest : public QObject {
    Q_OBJECT

    static bool scanning(const Player& player) {
        return player.window().oneSwitch().scanner() != nullptr;
    }

    static void changeByMouse(const Player& player, const QString& name) {
        player.stage().goHome();
        player.click(ui::command::players);
        player.click(name);
    }

    static void becomeByMouse(const Player& player, const QString& name) {
        changeByMouse(player, name);
        player.click("It’s me");
        QCOMPARE(player.playing(), name);
    }

private slots:
    void aLonePlayerMeetsNoneOfIt() {
        Player player;
        QVERIFY(player.control(ui::command::players) == nullptr);
        player.click("Progress");
        player.click("High scores");
        QVERIFY(player.control("Everyone on this computer") == nullptr);
        player.relaunch();
        QVERIFY(!player.window().windowTitle().contains("Player"));
        QVERIFY(QDir(player.folder()).entryList({"players*"}).isEmpty());
    }

    void aPlayerIsAddedWithANameAPictureAndAWay() {
        const Player player;
        player.context().preferences.setValue(ui::setting::playerName, "Mouse");
        player.stage().run(ui::command::players);
        Player::settle();
        for (const char* refused : {"", "mouse"}) {
            player.type(refused);
            player.click("Add");
            QCOMPARE(player.surface(), "playerSheet");
        }
        player.type(" two");
        player.click("Frog");
        player.click("Next");
        player.click("Add");
        QCOMPARE(player.surface(), "players");
        QCOMPARE(player.playing(), "Mouse");
        QCOMPARE(player.context().players.others(Access::Switch),
                 (std::vector<storage::PlayerEntry>{{2, "mouse two", 3}}));
    }

    void twoPlayersTakeTurnsAcrossRestartsAndSpoilNothing() {
        SwitchPlayer player;
        player.addPlayer("Mouse", Access::Direct);
        QVERIFY(player.choose(ui::command::players) && player.choose("Mouse"));
        QCOMPARE(player.surface(), "greeting");
        player.click("It’s me");
        player.context().preferences.set(ui::setting::reduceMotion, true);
        player.open(threeSteps);
        winThreeSteps(player);
        player.relaunch();
        QVERIFY(player.playing() == "Mouse" && !scanning(player));
        QCOMPARE(player.context().store.seenBoards.solved().size(), 1);

        changeByMouse(player, "Player 1");
        QVERIFY(player.choose("It’s me"));
        player.key(Qt::Key_Escape);
        QVERIFY(!scanning(player));
        QCOMPARE(player.surface(), "players");
        player.relaunch();
        QVERIFY(player.playing() == "Player 1" && scanning(player));
        QVERIFY(!player.context().preferences.get(ui::setting::reduceMotion));
        QCOMPARE(player.context().store.seenBoards.solved().size(), 0);
    }

    void aChangeThatIsNotAnsweredInTheNewWayReverts() {
        SwitchPlayer player;
        player.addPlayer("Mouse", Access::Direct);
        player.addPlayer("Gaze", Access::Dwell);
        const std::vector<std::pair<const char*, std::function<void()>>> slips{
            {"Mouse", [&] { player.wait(30s); }},
            {"Mouse",
             [&] {
                 player.wait(2s);
                 player.tap();
             }},
            {"Mouse", [&] { player.key(Qt::Key_F1); }},
            {"Mouse", [&] { player.crash(); }},
            {"Gaze", [&] {
                 player.click("It’s me");
                 player.chooseByKeys("It’s me");
                 player.wait(30s);
             }}};
        for (const auto& [name, slip] : slips) {
            QVERIFY(player.choose(ui::command::players) && player.choose(name));
            QCOMPARE(player.playing(), name);
            slip();
            QVERIFY(player.playing() == "Player 1" && scanning(player) &&
                    player.surface() == "home");
        }
    }

    void aBounceOfTheChoosingPressDoesNotChangeBack() {
        SwitchPlayer player;
        player.addPlayer("Mouse", Access::Direct);
        QVERIFY(player.choose(ui::command::players) && player.choose("Mouse"));
        player.tap();
        QCOMPARE(player.surface(), "greeting");
    }

    void aHeldSwitchCallsItsOwnerAndLeavesTheMousePlayerAlone() {
        SwitchPlayer player(true);
        player.addPlayer("Switch", Access::Switch);
        holdToStart(player);
        QVERIFY(player.playing() == "Switch" && player.choose("It’s me"));
        QCOMPARE(player.context().players.others(Access::Direct).size(), 1U);

        player.addPlayer("Second switch", Access::Switch);
        QVERIFY(player.choose(ui::command::players) && player.choose("Player 1"));
        player.click("It’s me");
        holdToStart(player);
        QVERIFY(player.choose("Cancel"));
        QVERIFY(!scanning(player));
        holdToStart(player);
        QVERIFY(player.choose("Second switch") && player.choose("It’s me"));
        QCOMPARE(player.playing(), "Second switch");
        QCOMPARE(player.context().players.others(Access::Direct).size(), 1U);
    }

    void aNewSwitchPlayerIsGreetedSlowlyAndThenWelcomed() {
        SwitchPlayer player(true);
        const storage::PlayerId id = player.addPlayer("Switch", Access::Switch);
        ui::Preferences(player.context().players.roster().folderOf(id))
            .set(ui::setting::paceOffered, false);
        changeByMouse(player, "Switch");
        QCOMPARE(player.scanner().settings().stepTime, ui::slowStepTime);
        QVERIFY(player.choose("It’s me"));
        QCOMPARE(player.surface(), "welcome");
    }

    void eachHasTheirOwnLanguage() {
        const Player player;
        const storage::PlayerId id = player.addPlayer("German", Access::Direct);
        ui::Preferences(player.context().players.roster().folderOf(id))
            .setValue(ui::languageKey, "de");
        changeByMouse(player, "German");
        QVERIFY(player.stage()
                    .page()
                    ->findChild<QWidget*>("free.rwb")
                    ->accessibleName()
                    .startsWith("Frei"));
        player.key(Qt::Key_Escape);
        QVERIFY(player.control("Settings") != nullptr);
    }

    void aRemovedPlayerComesBackWithEverything() {
        Player player;
        player.addPlayer("Other", Access::Direct);
        player.open(twoMines);
        player.click(Cell{1, 1});
        becomeByMouse(player, "Other");
        for (const char* button :
             {ui::command::players, "Edit the players", "Edit Player 1", "Remove"}) {
            player.click(button);
        }
        player.relaunch();
        QVERIFY(player.control(ui::command::players) == nullptr);
        player.stage().run(ui::command::players);
        Player::settle();
        player.click("Bring back Player 1");
        becomeByMouse(player, "Player 1");
        QCOMPARE(player.context().store.rounds.list().size(), 1U);
    }

    void theTablesCanShowEveryone() {
        Player player;
        player.addPlayer("Quick", Access::Direct);
        for (const auto& [name, thought] : {std::pair("Quick", 1s), {"Player 1", 9s}}) {
            becomeByMouse(player, name);
            player.open(threeSteps);
            player.key(Qt::Key_Left);
            player.wait(thought);
            player.key(Qt::Key_Left);
            player.key(Qt::Key_Down);
        }
        player.stage().run(ui::command::scores);
        player.click("High scores");
        QVERIFY(!player.text().contains("Quick"));
        player.click("Everyone on this computer");
        const QString table = player.text();
        QVERIFY(table.contains("Quick") && table.indexOf("Quick") < table.indexOf("Player 1"));
        player.click("Watch number 1: Quick, 1.00 s");
        QCOMPARE(player.surface(), "replay");
    }

    void aPackIsAddedForAll() {
        const Player player;
        player.addPlayer("Pupil", Access::Direct);
        storage::Store& store = player.context().store;
        const storage::PackId pack = *store.packs.create("Week 1", "");
        store.packs.add(pack, *store.library.board(*store.library.add(puzzleFrom(threeSteps))));
        ui::showInLibrary(player.context(), pack);
        Player::settle();
        player.click("Share the pack");
        player.click("Add it for every player");
        becomeByMouse(player, "Pupil");
        const storage::StoredPack given = player.context().store.packs.all().at(0);
        QVERIFY(given.title == "Week 1" && !given.own);
        QCOMPARE(player.context().store.packs.entries(given.id).size(), 1U);
    }

    void oneBackupCarriesEverybodyToANewComputer() {
        const QString file = "flagday-2027-07-04.flagday-backup";
        const Player old;
        old.addPlayer("Switch", Access::Switch);
        old.addPlayer("Designer", Access::Direct);
        becomeByMouse(old, "Designer");
        old.context().store.library.add(puzzleFrom(threeSteps, "Mine"));
        runByPad(old, "file.backUp");
        old.click("Save here");

        const Player player;
        QVERIFY(QFile::copy(old.folder() + '/' + file, player.folder() + '/' + file));
        runByPad(player, "file.restore");
        player.click(file);
        QVERIFY2(player.text().contains("Designer, who is new here: 1 board"),
                 qPrintable(player.text()));
        player.click("Restore");
        player.click("OK");
        QCOMPARE(player.context().players.others(Access::Switch).at(0).name, "Switch");
        QCOMPARE(player.context().store.library.count(), 0);
        becomeByMouse(player, "Designer");
        QCOMPARE(player.context().store.library.count(), 1);
    }
};

FLAGDAY_SUITE(PlayersTest)

} // namespace flagday::test

#include "players_test.moc"
