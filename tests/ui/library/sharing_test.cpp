#include "core/catalog/atari_program.h"
#include "core/formats/card/qr.h"
#include "core/formats/files.h"
#include "core/formats/native/share_code.h"
#include "tests/support/suite.h"
#include "tests/ui/library/player_steps.h"
#include "ui/play/live/start_game.h"
#include "ui/play/replay/replay_page.h"
#include "ui/share/share.h"

#include <QBuffer>
#include <QClipboard>

namespace flagday::test {

class SharingTest : public QObject {
    Q_OBJECT

    const catalog::Puzzle walk_ = puzzleFrom(threeSteps, "<b>x</b>");

    static void start(const Player& player, const catalog::Puzzle& puzzle) {
        ui::startPuzzle(player.context(), puzzle);
        Player::settle();
    }

    static void pasteAtHome(const Player& player) {
        player.stage().goHome();
        player.key(Qt::Key_V, Qt::ControlModifier);
    }

    QString saveReplayOfAWin(const Player& player) {
        start(player, puzzleFrom(threeSteps, "Walk"));
        winThreeSteps(player);
        runByPad(player, "share.replay");
        player.click("Save here");
        return player.folder() + "/Replay-of-Walk.flagday";
    }

private slots:
    void aCodeIsCopiedPastedAndWon() {
        Player player;
        start(player, walk_);
        player.key(Qt::Key_K, Qt::ControlModifier);
        player.key(Qt::Key_Return);
        QCOMPARE(QGuiApplication::clipboard()->text(), formats::shareCode(walk_));
        pasteAtHome(player);
        QVERIFY(player.session().puzzle() == walk_);
        winThreeSteps(player);
        QCOMPARE(player.session().round().outcome(), Outcome::Won);

        player.click("Share");
        player.click(ui::keepCommand);
        QVERIFY(player.context().store.library.page({}, 0, 9).at(0).puzzle == walk_);
    }

    void aTextInDoubtOffersItsReadings() {
        Player player;
        QGuiApplication::clipboard()->setText("*..\n...\n\n.*.\n..*");
        pasteAtHome(player);
        player.click("Cancel");
        QVERIFY(player.context().store.library.page({}, 0, 9).empty());
        pasteAtHome(player);
        player.key(Qt::Key_Tab);
        player.key(Qt::Key_Return);
        QVERIFY(player.session().puzzle() == puzzleFrom(".*./..*"));
    }

    void aCardOpensByPasteAndByDrop() {
        Player player;
        start(player, walk_);
        player.stage().run("share.copyCard");
        Player::settle();
        pasteAtHome(player);
        QVERIFY(player.session().puzzle() == walk_);

        SKIP_UNLESS(formats::hasQrCodes(), "This build has no QR codes");
        // As a chat program passes it on: smaller, a JPEG, and with the address it came from.
        QBuffer jpeg;
        const QImage card = QGuiApplication::clipboard()->image();
        QVERIFY(card.scaledToWidth(800, Qt::SmoothTransformation).save(&jpeg, "jpeg", 70));
        QImage pixels = QImage::fromData(jpeg.data());
        QMimeData data;
        data.setImageData(QImage(pixels.bits(), pixels.width(), pixels.height(), pixels.format()));
        data.setText("card.jpg");
        player.stage().goHome();
        drop(player, data);
        QVERIFY(player.session().puzzle() == walk_);
    }

    void cellsFromASpreadsheetOpenDespiteTheirPicture() {
        Player player;
        QImage blank(40, 40, QImage::Format_RGB32);
        blank.fill(Qt::white);
        QMimeData data;
        data.setImageData(blank);
        drop(player, data);
        QCOMPARE(player.surface(), "message");
        player.key(Qt::Key_Return);
        data.setText("R\tR\t@\nR\tB\tB\n");
        drop(player, data);
        QVERIFY(player.session().puzzle().board == walk_.board);
    }

    void filesAreSavedUnderASafeNameAndOpenAgain() {
        Player player;
        const catalog::Puzzle puzzle = puzzleFrom(threeSteps, "../x");
        start(player, puzzle);
        for (const char* command : {"share.file", "share.saveCard", "share.atari"}) {
            runByPad(player, command);
            player.click("Save here");
        }
        const auto saved = [&](const char* pattern) {
            return QDir(player.folder()).entryInfoList({pattern}).value(0).filePath();
        };
        QVERIFY(formats::readFile(saved("*x.flagday"))->puzzles.front() == puzzle);
        QVERIFY(formats::readFile(saved("*x.png"))->puzzles.front() == puzzle);
        QCOMPARE(*formats::readBytes(saved("*x.xex")),
                 QByteArrayView(*catalog::atariProgram(puzzle)).toByteArray());
    }

    void otherProgramsFormatsSayWhatTheyDrop() {
        Player player;
        const catalog::Puzzle puzzle = puzzleFrom("*..@/..../...*", "Two");
        start(player, puzzle);
        player.stage().run("share.foreign");
        Player::settle();
        QCOMPARE(player.text().count("The title is dropped."), 5);
        QCOMPARE(player.text().count("The start tile is dropped"), 3);
        player.click("Copy a Tatham game ID");
        const auto copied = formats::readInput(QGuiApplication::clipboard()->text());
        QVERIFY(copied->puzzles.front() == catalog::Puzzle{puzzle.board});
    }

    void aBigBoardIsToldItsLimits() {
        Player player;
        Random random(1);
        const catalog::DealRequest request{GameId::Sweeper, {100, 100}, 3000, Deal::Random};
        start(player, {*catalog::deal(request, std::nullopt, random)});
        player.key(Qt::Key_K, Qt::ControlModifier);
        QVERIFY(player.text().contains(formats::hasQrCodes() ? "too big for a QR code"
                                                             : "makes no QR codes"));
        player.click("share.atari");
        player.click("Send anyway");
        QCOMPARE(player.surface(), "message");
        QVERIFY(player.text().contains("30"));
    }

    void aDealtBoardIsSharedOnlyOnceItsGameIsOver() {
        Player player;
        player.click("free.rwb");
        const auto enabled = [&] {
            return std::ranges::count_if(player.context().commands.entries(), [](auto& entry) {
                return entry.spec.menu == ui::Menu::Share && entry.action->isEnabled() &&
                       !entry.everywhere.run;
            });
        };
        QCOMPARE(enabled(), 0);
        giveUp(player);
        // One more writes for other programs, which read only Sweeper boards.
        QCOMPARE(enabled(), 10);
    }

    void aReplayIsSavedAndOpenedElsewhere() {
        const Player winner;
        const QString path = saveReplayOfAWin(winner);
        const Player viewer;
        viewer.open(path);
        const auto* page = qobject_cast<ui::ReplayPage*>(viewer.stage().page());
        QVERIFY(page != nullptr && page->record() == winner.session().record());
        QVERIFY(viewer.context().store.seenBoards.boardHistory(walk_.board).met);
    }

    void aTamperedReplayIsRefused() {
        const Player player;
        const QString path = saveReplayOfAWin(player);
        QByteArray bytes = *formats::readBytes(path);
        // The winning move again, when the game is over.
        bytes += bytes.trimmed().split('\n').last() + '\n';
        QVERIFY(!formats::writeFile(path, bytes));
        player.open(path);
        QCOMPARE(player.surface(), "message");
        QVERIFY2(player.text().contains("4"), qPrintable(player.text()));
    }
};

FLAGDAY_SUITE(SharingTest)

} // namespace flagday::test

#include "sharing_test.moc"
