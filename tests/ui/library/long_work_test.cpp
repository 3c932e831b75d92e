#include "core/formats/files.h"
#include "core/formats/native/board_text.h"
#include "tests/core/storage/samples.h"
#include "tests/support/suite.h"
#include "tests/ui/library/player_steps.h"
#include "ui/shell/board_opener.h"

namespace flagday::test {

class LongWorkTest : public QObject {
    Q_OBJECT

    static constexpr int packed = 350;

    /// Returns with some of its boards written, and the rest to come.
    static void beginImport(Player& player) {
        std::vector<catalog::Puzzle> puzzles(packed, puzzleFrom(threeSteps));
        for (int index = 0; index < packed; ++index) {
            puzzles[index].title = std::to_string(index);
        }
        const QString path = player.folder() + "/big.flagday";
        QVERIFY(!formats::writeFile(path, formats::writePack(puzzles, "Big").toUtf8()));
        ui::openInput(player.context(), path);
        for (int turns = 0; turns < 100 && rowsWritten(player) == 0; ++turns) {
            player.context().jobs.waitForWork();
            QCoreApplication::sendPostedEvents(&player.context().jobs);
        }
        player.time.pass(Millis(300));
    }

    static int rowsWritten(const Player& player) {
        return player.context()
            .store.database.read("SELECT count(*) FROM pack_boards")[0][0]
            .toInt();
    }

private slots:
    void anImportShowsItsProgressAndLetsOthersWrite() {
        Player player;
        beginImport(player);
        QCOMPARE(player.surface(), "progress");
        const int progress = player.stage().surface()->findChild<QProgressBar*>()->value();
        QVERIFY(progress > 0 && progress < 1000);
        QVERIFY(storage::Store(player.folder()).library.add(puzzleFrom(twoMines)));
        Player::settle();
        QCOMPARE(player.surface(), "library");
        QCOMPARE(rowsWritten(player), packed);
        QCOMPARE(player.context().store.library.count(), 1);
        QCOMPARE(namesInSight(player).mid(0, 2), (QStringList{"0", "1"}));
    }

    void aCancelledImportAddsNothing() {
        Player player;
        beginImport(player);
        player.stage().dispatch(Back{}, ui::Device::Keyboard);
        Player::settle();
        QCOMPARE(player.surface(), "home");
        QCOMPARE(rowsWritten(player), 0);
    }

    void aCommandCancelsAnImport() {
        Player player;
        beginImport(player);
        player.stage().dispatch(Command{"help.about"}, ui::Device::Keyboard);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        Player::settle();
        QCOMPARE(player.surface(), "about");
        QCOMPARE(rowsWritten(player), 0);
    }

    void aShelfTooBigForOnePackIsRefusedBeforeAFileIsAskedFor() {
        const Player player;
        storage::Store& store = player.context().store;
        store.library.add(puzzleFrom(threeSteps));
        player.click("Boards");
        player.click("My boards");
        store.database.write("UPDATE board_records SET record = ?", {QByteArray(17 << 20, '.')});
        player.click("Export as a pack");
        QVERIFY(player.text().contains("too much for one pack"));
    }
};

FLAGDAY_SUITE(LongWorkTest)

} // namespace flagday::test

#include "long_work_test.moc"
