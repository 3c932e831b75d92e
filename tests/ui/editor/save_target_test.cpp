#include "core/formats/export.h"
#include "core/formats/files.h"
#include "core/formats/native/board_text.h"
#include "core/formats/native/record_text.h"
#include "core/formats/read.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"
#include "tests/ui/editor/designing.h"
#include "tests/ui/library/player_steps.h"
#include "ui/editor/commands.h"

namespace flagday::test {

/// Where Save puts a design.
class SaveTargetTest : public QObject {
    Q_OBJECT

    const catalog::Puzzle original_ = puzzleFrom(twoMines, "Original");

    static void save(const Player& player) { player.key(Qt::Key_S, Qt::ControlModifier); }

    static void inMyBoards(const Player& player, const QString& name, const QString& action) {
        player.key(Qt::Key_B, Qt::ControlModifier);
        player.click("My boards");
        player.click(tilesInSight(player).at(namesInSight(player).indexOf(name))->accessibleName());
        player.click(action);
    }

    static void editTheGame(const Player& player) {
        player.key(Qt::Key_E, Qt::ControlModifier);
        if (player.surface() == "editAssists") {
            player.click("Edit");
        }
    }

    /// "Title:mines" for each, newest first.
    static QStringList library(const Player& player) {
        QStringList boards;
        for (const storage::LibraryBoard& own : player.context().store.library.page({}, 0, 9)) {
            boards << QString("%1:%2")
                          .arg(own.puzzle.title.c_str())
                          .arg(catalog::minesOf(own.puzzle.board));
        }
        return boards;
    }

    static int minesIn(const QString& path) {
        return catalog::minesOf(formats::readFile(path)->puzzles.front().board);
    }

    static QString targetShown(const Player& player) {
        return player.control("designHome")->accessibleName();
    }

private slots:
    void saveAsAFileLeavesTheLibraryBoardAlone() {
        const Player player;
        player.context().store.library.add(original_);
        inMyBoards(player, "Original", "Edit");
        QCOMPARE(targetShown(player), "In My boards as “Original”");
        player.click("Title");
        player.key(Qt::Key_A, Qt::ControlModifier);
        player.type("Other");
        runByPad(player, ui::command::saveDesignAs);
        player.stage().dispatch(Act{Verb::Use}, ui::Device::Gamepad);
        player.click("Save here");
        player.click(Cell{1, 0});
        save(player);
        const QString path = player.folder() + "/Other.flagday";
        QCOMPARE(targetShown(player), "File: " + path);
        QCOMPARE(minesIn(path), 3);
        QCOMPARE(library(player), QStringList{"Original:2"});
    }

    void saveAsANewBoardLeavesTheOldOneAlone() {
        const Player player;
        player.context().store.library.add(original_);
        inMyBoards(player, "Original", "Edit");
        player.key(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        player.click("A new board in My boards");
        player.click(Cell{1, 0});
        save(player);
        QCOMPARE(library(player), (QStringList{"Original:3", "Original:2"}));
    }

    void anOpenedFileIsSavedToInItsOwnFormat_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"a.flagday", "a.txt", "a.mbf"}) {
            QTest::newRow(name) << name;
        }
    }

    void anOpenedFileIsSavedToInItsOwnFormat() {
        QFETCH(QString, name);
        Player player;
        const QString path = player.folder() + '/' + name;
        const auto format = formats::formatOfFile(path).value_or(formats::Format::Text);
        QVERIFY(!formats::writeFile(path, *formats::write({{original_}}, format)));
        player.open(path);
        player.click(Cell{1, 1});
        player.relaunch();
        player.click("next.sweeper");
        editTheGame(player);
        player.click(Cell{1, 0});
        save(player);
        QCOMPARE(minesIn(path), 3);
        QCOMPARE(readFile(path.toStdString()).startsWith("flagday"), !name.endsWith("mbf"));
        QVERIFY(library(player).isEmpty());
    }

    void aFileThatSavingWouldSpoilIsNoHome_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("spreadsheet") << "a.csv" << QByteArray("*,.\n.,.");
        QTest::newRow("words round a grid")
            << "a.txt" << readFile(dataPath("formats/notes-round-a-grid.txt"));
        QTest::newRow("a greeting and a code")
            << "a.txt"
            << "Dear Ann,\n" + *formats::write({{original_}}, formats::Format::Code);
    }

    void aFileThatSavingWouldSpoilIsNoHome() {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, text);
        const Player player;
        const QString path = player.folder() + '/' + name;
        QVERIFY(!formats::writeFile(path, text));
        player.open(path);
        editTheGame(player);
        QVERIFY(targetShown(player).startsWith("New board"));
        player.click(Cell{1, 0});
        save(player);
        QCOMPARE(readFile(path.toStdString()), text);
    }

    void aStaleDraftAsksBeforeItReplacesANewerBoard() {
        const Player player;
        storage::Library& boards = player.context().store.library;
        const storage::BoardId id = *boards.add(original_);
        inMyBoards(player, "Original", "Edit");
        player.click(Cell{1, 0});
        player.click("Back");
        player.click("Keep as a draft");
        boards.replace(id, puzzleFrom("****/..../...*", "Original"));
        inMyBoards(player, "Original", "Edit");
        save(player);
        QCOMPARE(player.surface(), "riskySave");
        QCOMPARE(library(player), QStringList{"Original:5"});
        player.click("Save anyway");
        inMyBoards(player, "Original", "Earlier versions");
        QVERIFY2(player.text().contains("2 differences") && player.text().contains("1 difference"),
                 qPrintable(player.text()));
    }

    void aNameWithADotStillGetsItsExtension() {
        const Player player;
        player.context().navigator.edit(original_, {});
        runByPad(player, ui::command::saveDesignAs);
        player.stage().dispatch(Act{Verb::Use}, ui::Device::Gamepad);
        qobject_cast<QLineEdit*>(player.control("File name"))->setText("level 1.2");
        player.click("Save here");
        QCOMPARE(minesIn(player.folder() + "/level 1.2.flagday"), 2);
    }

    void aFileThatSomethingElseWroteIsNotReplacedUnasked() {
        const Player player;
        const QString path = player.folder() + "/a.flagday";
        QVERIFY(!formats::writeFile(path, twoMines));
        player.open(path);
        editTheGame(player);
        player.click(Cell{1, 0});
        QVERIFY(!formats::writeFile(path, "*./.."));
        save(player);
        QCOMPARE(player.surface(), "riskySave");
        QCOMPARE(minesIn(path), 1);
        player.click("Save anyway");
        player.click(Cell{2, 0});
        save(player);
        QCOMPARE(minesIn(path), 4);
    }

    void editingAGameOfOnesOwnBoardSavesToThatBoardAndNoTwin() {
        const Player player;
        storage::Library& boards = player.context().store.library;
        boards.duplicate(*boards.add(original_), "Copy");
        inMyBoards(player, "Original", "Play");
        player.click(Cell{1, 1});
        inMyBoards(player, "Copy", "Continue");
        editTheGame(player);
        player.click(Cell{1, 0});
        save(player);
        QCOMPARE(library(player), (QStringList{"Copy:3", "Original:2"}));
    }

    void aRenameInTheLibraryOutlivesTheNextSave() {
        const Player player;
        const storage::BoardId id = *player.context().store.library.add(original_);
        player.context().navigator.edit(original_, {id});
        inMyBoards(player, "Original", "Rename");
        player.type("Renamed");
        player.key(Qt::Key_Return);
        player.click("Back");
        QVERIFY(!editorOf(player).design().editor().isModified());
        player.click(Cell{1, 0});
        save(player);
        QCOMPARE(library(player), QStringList{"Renamed:3"});

        player.click(Cell{2, 0});
        player.click("Back");
        player.click("Keep as a draft");
        player.context().store.library.rename(id, "Again");
        inMyBoards(player, "Renamed", "Edit");
        save(player);
        QCOMPARE(library(player), QStringList{"Again:4"});
        QCOMPARE(player.context().store.drafts.count(), 0);
    }

    void openingTheBoardThatIsBeingEditedGetsWhatWasJustSaved() {
        const Player player;
        const storage::BoardId id = *player.context().store.library.add(original_);
        inMyBoards(player, "Original", "Edit");
        player.click(Cell{1, 0});
        player.context().navigator.edit(original_, {id});
        player.click("Save");
        QCOMPARE(inkIn(player, {3, 1}), "##.");
    }

    void controlNStartsANewBoardAndEveryDraftStandsInMyBoards() {
        const Player player;
        player.context().store.library.add(original_);
        designBlank(player, "rwb");
        for (int x = 0; x < 2; ++x) {
            player.click(Cell{x, 0});
            player.key(Qt::Key_N, Qt::ControlModifier);
            player.click("Keep as a draft");
            QCOMPARE(inkIn(player, {2, 1}), "..");
        }
        inMyBoards(player, "Untitled", "Delete");
        QCOMPARE(namesInSight(player), (QStringList{"Untitled", "Original"}));
        QCOMPARE(tilesInSight(player).first()->statusText(), "Draft");
        player.click("undoDelete");
        inMyBoards(player, "Untitled", "Edit");
        QCOMPARE(inkIn(player, {2, 1}), ".#");
    }

    void aSaveOverALibraryBoardCanBeUndoneAndRedone() {
        const Player player;
        player.context().store.library.add(original_);
        inMyBoards(player, "Original", "Edit");
        player.click(Cell{1, 0});
        save(player);
        player.click("Back");
        player.click("undoSave");
        QCOMPARE(library(player), QStringList{"Original:2"});
        inMyBoards(player, "Original", "Earlier versions");
        player.key(Qt::Key_Return);
        QCOMPARE(library(player), QStringList{"Original:3"});
    }
};

FLAGDAY_SUITE(SaveTargetTest)

} // namespace flagday::test

#include "save_target_test.moc"

#include <QLineEdit>
