#include "core/formats/read.h"
#include "core/storage/library/library.h"
#include "core/storage/scores/rounds.h"
#include "tests/support/suite.h"
#include "tests/ui/editor/designing.h"
#include "tests/ui/support/boards.h"
#include "ui/editor/commands.h"
#include "ui/editor/open_editor.h"

#include <QClipboard>

namespace flagday::test {

class KeepingTest : public QObject {
    Q_OBJECT

private slots:
    void aDraftSurvivesACrashEvenIfItCannotBePlayed() {
        Player player;
        designBlank(player, "sweeper");
        drag(player, {0, 4}, {13, 4});
        player.click("Title");
        player.type("<b>x</b> y");
        const edit::Draft drawn = draftIn(player);
        QCOMPARE(drawn.title, "<b>x</b> y");
        QCOMPARE(fairnessIn(player), catalog::Fairness::Invalid);

        player.crash();
        QCOMPARE(player.surface(), "recovered");
        player.click("Later");
        player.relaunch();
        player.click("Design");
        QVERIFY(player.control("draft.rwb") == nullptr);
        player.click("draft.sweeper");
        QVERIFY(draftIn(player) == drawn);
        player.click(Cell{0, 0});
        player.click("Back");
        QCOMPARE(player.surface(), "unsaved");
        QVERIFY(player.control("Save") == nullptr);
    }

    void leavingAsksOnlyWhenWorkIsUnsaved() {
        const Player player;
        designBlank(player, "rwb");
        player.click(Cell{0, 0});
        undo(player);
        player.click("Back");
        QCOMPARE(player.surface(), "home");

        designBlank(player, "rwb");
        player.click(Cell{0, 0});
        QVERIFY(!player.window().close());
        player.click("Cancel");
        QCOMPARE(inkIn(player, {2, 1}), "#.");
        player.click("Back");
        player.click("Discard");
        QCOMPARE(player.surface(), "home");
        QCOMPARE(player.context().store.drafts.count(), 0);
        QCOMPARE(player.context().store.library.count(), 0);
    }

    void discardDropsOnlyWhatChangedSinceTheDraftWasOpened() {
        const Player player;
        designBlank(player, "rwb");
        player.click(Cell{0, 0});
        player.click("Back");
        player.click("Keep as a draft");
        for (const bool drawsOn : {false, true, false}) {
            player.click("Design");
            player.click("draft.rwb");
            QCOMPARE(inkIn(player, {2, 1}), "#.");
            if (drawsOn) {
                player.click(Cell{1, 0});
            }
            player.key(Qt::Key_Escape);
            if (drawsOn) {
                player.click("Discard the new changes");
            }
            QCOMPARE(player.surface(), "home");
        }
    }

    void aNoteIsKeptAsItIsTypedAndOnlyCancelTakesItBack() {
        const Player player;
        designBlank(player, "rwb");
        player.stage().run(ui::command::writeNote);
        player.type("Go left");
        player.key(Qt::Key_Escape);
        QCOMPARE(draftIn(player).note, "Go left");
        player.stage().run(ui::command::writeNote);
        player.type(" twice");
        QCOMPARE(player.context().store.drafts.page({}, 0, 1).at(0).draft.note, "Go left twice");
        player.click("Cancel");
        QCOMPARE(draftIn(player).note, "Go left");
    }

    void aNoteKeepsItsParagraphsAndItsLimit() {
        const Player player;
        designBlank(player, "rwb");
        player.stage().run(ui::command::writeNote);
        player.type("One.");
        player.key(Qt::Key_Return);
        player.type("Two.");
        player.click("New paragraph");
        player.click("On-screen keyboard");
        player.click("a");
        player.click("Done");
        QCOMPARE(draftIn(player).note, "One.\nTwo.\n\na");
        player.key(Qt::Key_Escape);
        player.stage().run(ui::command::writeNote);
        player.key(Qt::Key_Home, Qt::ControlModifier);
        QGuiApplication::clipboard()->setText(QString(600, u'x'));
        player.key(Qt::Key_V, Qt::ControlModifier);
        player.key(Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(player.surface(), "editor");
        QCOMPARE(draftIn(player).note, std::string(488, 'x') + "One.\nTwo.\n\na");
    }

    void typingATitleKeepsAProposalAndAcceptingItKeepsTheTitle() {
        const Player player;
        player.context().navigator.edit({formats::read("*.../..../...*")->puzzles.front().board},
                                        {});
        Player::settle();
        player.click("Make it fair");
        player.click("Title");
        player.type("Mended");
        player.click("Accept");
        QCOMPARE(draftIn(player).title, "Mended");
        QCOMPARE(fairnessIn(player), catalog::Fairness::Fair);
    }

    void savingAgainReplacesTheBoardInTheLibrary() {
        const Player player;
        storage::Store& store = player.context().store;
        designBlank(player, "sweeper");
        player.click("Save");
        QVERIFY(player.text().contains("needs at least one mine"));
        player.click("OK");

        player.click(Cell{0, 0});
        player.click("Save");
        QCOMPARE(store.drafts.count(), 0);
        player.click(Cell{5, 0});
        player.click("Back");
        player.click("Save");
        QCOMPARE(player.surface(), "home");
        const auto boards = store.library.page({}, 0, 10);
        QCOMPARE(boards.size(), 1U);
        QCOMPARE(catalog::minesOf(boards.front().puzzle.board), 2);
        QVERIFY(boards.front().boardHistory.met.testFlag(storage::Exposure::Edited));
    }

    void aFileIsSavedUnderASafeNameAndReadsBack() {
        const Player player;
        const QTemporaryDir folder;
        player.context().preferences.setValue("files/folder", folder.path());
        designBlank(player, "rwb");
        player.click(Cell{0, 0});
        player.click("Title");
        player.type("../x");
        player.stage().dispatch(Command{ui::command::saveDesignAs}, ui::Device::Gamepad);
        player.stage().dispatch(Act{Verb::Use}, ui::Device::Gamepad);
        player.click("Save here");
        const QFileInfoList files = QDir(folder.path()).entryInfoList(QDir::Files | QDir::Hidden);
        QCOMPARE(files.size(), 1);
        const auto read = formats::readFile(files.first().filePath());
        QVERIFY(read->puzzles.front() == editorOf(player).design().puzzle());
        QVERIFY(!editorOf(player).design().editor().isModified());
    }

    void testPlayReturnsToTheEditsAndTheirHistory() {
        const Player player;
        designBlank(player, "rwb");
        drag(player, {0, 0}, {2, 0});
        player.click("Test");
        QCOMPARE(player.surface(), "testPlay");
        player.key(Qt::Key_F);
        player.key(Qt::Key_Escape);
        QCOMPARE(inkIn(player, {4, 1}), "###.");
        undo(player);
        QCOMPARE(inkIn(player, {4, 1}), "....");
        QVERIFY(player.context().store.rounds.list().empty());
    }

    void tryingOnTheAtariReturnsToTheEdits() {
        const Player player;
        designBlank(player, "sweeper");
        player.click(Cell{0, 0});
        player.click("Try on Atari");
        QCOMPARE(player.surface(), "tryOnAtari");
        player.click("Back");
        QCOMPARE(inkIn(player, {2, 1}), "#.");
    }

    void editingARunningGameMakesItAssisted() {
        Player player;
        player.click("free.sweeper");
        QVERIFY(!player.context().commands.find(ui::command::editBoard)->action->isEnabled());
        player.click(Cell{4, 4});
        player.key(Qt::Key_E, Qt::ControlModifier);
        player.click("Keep playing");
        QVERIFY(!player.session().round().assisted());

        player.key(Qt::Key_E, Qt::ControlModifier);
        player.click("Edit");
        QCOMPARE(player.surface(), "editor");
        player.crash();
        player.click("next.sweeper");
        QVERIFY(player.session().round().assisted());
    }

    void editingTheBoardOfAGameLeftForLaterMakesThatAssisted() {
        const Player player;
        player.open(twoMines);
        player.click(Cell{1, 1});
        const catalog::Puzzle puzzle = player.session().puzzle();
        player.stage().goHome();
        Player::settle();
        ui::editPuzzle(player.context(), puzzle);
        player.open(twoMines);
        QCOMPARE(player.session().round().moves().size(), 1U);
        QVERIFY(player.session().round().assisted());
    }
};

FLAGDAY_SUITE(KeepingTest)

} // namespace flagday::test

#include "keeping_test.moc"
