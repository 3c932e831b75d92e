#include "core/formats/read.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"
#include "tests/ui/support/player.h"
#include "ui/kit/commands/command_ids.h"
#include "ui/kit/stage/control_tree.h"
#include "ui/library/board_tile.h"
#include "ui/library/transfer.h"

#include <QClipboard>
#include <QLineEdit>

namespace flagday::test {

/// A teacher and a pupil, each with a data folder of their own, and one folder between them.
class ClassroomTest : public QObject {
    Q_OBJECT

    static void fillIn(Player& player, const QString& field, const QString& text) {
        player.control(field)->setFocus();
        player.type(text);
    }

    /// With a stick, so that files are chosen inside the window.
    static void press(Player& player, const QString& name) {
        QWidget* control = player.control(name);
        QVERIFY2(control != nullptr, qPrintable(name + " is not on " + player.surface()));
        player.stage().dispatch(Press{ui::controlId(control)}, ui::Device::Gamepad);
        Player::settle();
    }

    static void pressTile(Player& player, const QString& title) {
        for (const auto* tile : player.stage().surface()->findChildren<ui::BoardTile*>()) {
            if (tile->isVisible() && tile->board().name == title) {
                press(player, tile->accessibleName());
                return;
            }
        }
        QFAIL(qPrintable(title + " has no tile"));
    }

    static void win(Player& player) {
        const auto board = std::get<sweeper::Board>(player.session().puzzle().board);
        for (const Cell cell : board.ground.cells()) {
            if (board.ground[cell] == sweeper::Ground::Safe &&
                isCovered(player.picture().tiles[cell])) {
                player.click(cell);
            }
        }
        player.wait(Millis(1000));
    }

    void sendPack(Player& teacher) {
        press(teacher, "File, for Flag Day");
        press(teacher, "Send anyway");
        press(teacher, "Save here");
        if (teacher.control("Replace") != nullptr) {
            press(teacher, "Replace");
        }
    }

    QTemporaryDir post_;
    QTemporaryDir teachers_;
    QTemporaryDir pupils_;

    std::unique_ptr<Player> sitDown(const QTemporaryDir& folder) {
        auto player = std::make_unique<Player>(false, folder.path());
        player->context().preferences.setValue("files/folder", post_.path());
        return player;
    }

private slots:
    void theTeacherOrdersFiveBoardsAndSendsOneFile() {
        const auto teacher = sitDown(teachers_);
        int number = 0;
        for (const char* rows :
             {"@../..*", "@../..*/...", "@.../...*", "@.../..../...*", "@..../....*"}) {
            teacher->context().store.library.add(
                {minedBoard(rows), QString("B%1").arg(++number).toStdString(), "", "Look <left>."});
        }
        teacher->stage().run("file.newPack");
        Player::settle();
        fillIn(*teacher, "Title", "Week 1");
        press(*teacher, "A note for the players");
        teacher->type("Due on Friday.");
        press(*teacher, "Done");
        press(*teacher, "Add boards");
        for (const char* title : {"B2", "B1", "B3", "B4", "B5"}) {
            pressTile(*teacher, title);
        }
        press(*teacher, "Done");
        press(*teacher, "move.0.1");
        press(*teacher, "Send");
        sendPack(*teacher);
        const formats::Contents sent = *formats::readFile(post_.filePath("Week-1.flagday"));
        QCOMPARE(sent.puzzles.size(), 5);
        QCOMPARE(sent.puzzles[0].title + sent.puzzles[1].title + sent.pack.note,
                 "B1B2Due on Friday.");

        press(*teacher, "Send");
        press(*teacher, "Copy all the codes");
        press(*teacher, "Send anyway");
        QVERIFY(formats::read(QGuiApplication::clipboard()->text().toUtf8())->puzzles ==
                sent.puzzles);
        press(*teacher, "Send");
        press(*teacher, "Web page, for any browser");
        press(*teacher, "Send anyway");
        QVERIFY(teacher->text().contains("iPhone or iPad"));
        press(*teacher, "Save the page");
        press(*teacher, "Save here");
        QCOMPARE(*formats::readFile(post_.filePath("Week-1.html")), sent);
    }

    void theAnswersAreAFileOfTheirOwnAndCountAsHelp() {
        const QTemporaryDir folder;
        const auto teacher = sitDown(folder);
        teacher->open(post_.filePath("Week-1.flagday"));
        const auto helped = [&] {
            teacher->open("@.../...*");
            return teacher->session().round().assisted();
        };
        const auto openPaper = [&] {
            teacher->stage().run(ui::command::library);
            Player::settle();
            press(*teacher, "Share the pack");
            press(*teacher, "On paper");
        };
        openPaper();
        QVERIFY2(teacher->text().contains("On paper: Easy, 5 number"), qPrintable(teacher->text()));
        press(*teacher, "Save the puzzles");
        press(*teacher, "Save here");
        QCOMPARE(readFile(post_.filePath("Week-1.pdf").toStdString()).count("/Type /Page\n"), 1);
        QVERIFY(!helped());
        openPaper();
        press(*teacher, "Save the answers…");
        press(*teacher, "Save the answers");
        press(*teacher, "Save here");
        QVERIFY(QFile::exists(post_.filePath("Week-1-answers.pdf")) && helped());
    }

    void thePupilPlaysInOrderAndSendsResults() {
        const auto pupil = sitDown(pupils_);
        pupil->open(post_.filePath("Week-1.flagday"));
        QVERIFY2(pupil->text().contains("Due on Friday."), qPrintable(pupil->text()));
        pressTile(*pupil, "B1");
        win(*pupil);
        pupil->stage().run("share.result");
        Player::settle();
        QVERIFY(QGuiApplication::clipboard()->text().contains("first try, no help"));
        press(*pupil, "Next lesson");
        QCOMPARE(pupil->session().puzzle().title, "B2");
        win(*pupil);
        pupil->stage().run(ui::command::library);
        Player::settle();
        press(*pupil, "Share the pack");
        press(*pupil, "Copy my result");
        QVERIFY(QGuiApplication::clipboard()->text().endsWith("2 of 5 solved\n✅✅⬜⬜⬜"));
        press(*pupil, "Share the pack");
        press(*pupil, "Save my results, to send back");
        pupil->type("Ann");
        press(*pupil, "Save");
        press(*pupil, "Save here");
    }

    void theTeacherReadsTheResultsAndRevisesABoard() {
        const auto teacher = sitDown(teachers_);
        ui::importFiles(teacher->context(), {post_.filePath("Week-1-results-Ann.flagday"),
                                             post_.filePath("Week-1.pdf")});
        Player::settle();
        QVERIFY(teacher->text().contains("Week-1.pdf: "));
        press(*teacher, "OK");
        QVERIFY2(teacher->text().contains("Ann\n2 of 5"), qPrintable(teacher->text()));
        press(*teacher, "Export");
        press(*teacher, "Save here");
        QCOMPARE(readFile(post_.filePath("Week-1.csv").toStdString()).count("\"Ann\""), 5);

        teacher->stage().run(ui::command::library);
        Player::settle();
        pressTile(*teacher, "B2");
        press(*teacher, "Edit");
        teacher->click(Cell{2, 2});
        teacher->stage().run("file.save");
        teacher->stage().back();
        Player::settle();
        press(*teacher, "Share the pack");
        sendPack(*teacher);
    }

    void theRevisionReplacesThePackAndKeepsTheRestOfTheProgress() {
        const auto pupil = sitDown(pupils_);
        pupil->open(post_.filePath("Week-1.flagday"));
        QVERIFY2(pupil->text().contains("Changed, to be solved anew: B2\n"),
                 qPrintable(pupil->text()));
        press(*pupil, "Replace the old one");
        QCOMPARE(pupil->context().store.packs.all().size(), 1);
        QVERIFY2(pupil->text().contains("1 of 5 solved"), qPrintable(pupil->text()));
    }

    void anOlderFileIsCalledOlderAndIsNotInstalled() {
        const auto pupil = sitDown(pupils_);
        pupil->open(post_.filePath("Week-1.html"));
        QVERIFY2(pupil->text().contains("revision 1, and you have revision 2"),
                 qPrintable(pupil->text()));
        pupil->key(Qt::Key_Return);
        const std::vector<storage::StoredPack> packs = pupil->context().store.packs.all();
        QVERIFY(packs.size() == 1 && packs.front().revision == 2);
    }

    void theMarkbookStaysAndKeepsTheWinOfTheEarlierVersion() {
        const auto teacher = sitDown(teachers_);
        teacher->stage().run(ui::command::library);
        Player::settle();
        press(*teacher, "Share the pack");
        press(*teacher, "Markbook");
        QVERIFY2(teacher->text().contains("Ann\n2 of 5"), qPrintable(teacher->text()));
        QVERIFY(teacher->control("mark.1")->accessibleName().endsWith("in an earlier version"));
        press(*teacher, "mark.1");
        QVERIFY2(teacher->text().contains("0 hint"), qPrintable(teacher->text()));
        press(*teacher, "Watch");
        QCOMPARE(teacher->surface(), "replay");
    }
};

FLAGDAY_SUITE(ClassroomTest)

} // namespace flagday::test

#include "classroom_test.moc"
