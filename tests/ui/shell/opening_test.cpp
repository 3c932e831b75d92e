#include "core/formats/native/share_code.h"
#include "tests/support/suite.h"
#include "tests/ui/library/player_steps.h"
#include "tests/ui/support/boards.h"

#include <QClipboard>
#include <QMimeData>

namespace flagday::test {

using namespace std::chrono_literals;

class OpeningTest : public QObject {
    Q_OBJECT

private slots:
    void aBadBoardGetsOneLineAndLeavesTheGame() {
        Player player;
        player.open(threeSteps);
        player.key(Qt::Key_Left);
        const Picture before = player.picture();
        player.open("RR@/RB");
        QCOMPARE(player.surface(), "message");
        QCOMPARE(player.text().count('\n'), 1);
        player.key(Qt::Key_Return);
        player.wait(500ms);
        QCOMPARE(player.picture(), before);
    }

    void aDigitThatDisagreesIsNamedOverTheOpenedBoard() {
        Player player;
        player.open("*1../13../....");
        QCOMPARE(player.surface(), "message");
        QVERIFY(player.text().contains("row 2, column 2"));
        player.key(Qt::Key_Return);
        QCOMPARE(player.picture().tiles.size(), (Size{4, 3}));
    }

    void aDamagedCodeIsNamedAndTheOthersAreImported() {
        Player player;
        QStringList codes;
        for (int column = 0; column < 5; ++column) {
            Grid<sweeper::Ground> ground({5, 4});
            ground[{column, 1}] = sweeper::Ground::Mine;
            codes << formats::shareCode({sweeper::Board{ground}});
        }
        codes[2].chop(2);
        player.open(codes.join('\n'));
        QVERIFY(player.text().contains("Share code 3 of 5"));
        QCOMPARE(player.context().store.library.count({}), 4);
    }

    void pastesAShareCodeWhoseTitleStaysText() {
        Player player;
        const catalog::Board board = sweeper::Board{[] {
            Grid<sweeper::Ground> ground({5, 4});
            ground[{1, 1}] = sweeper::Ground::Mine;
            return ground;
        }()};
        QGuiApplication::clipboard()->setText("Try “" + formats::shareCode({board, "<b>x</b>"}) +
                                              "”.");
        player.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(player.session().puzzle().board == board);
        QVERIFY(player.text().contains("<b>x</b>"));
    }

    void opensADroppedFileFromAnotherProgram() {
        REQUIRE_SHARED();
        const std::filesystem::path path = sharedPath("mines/boards/jsm-1.mbf");
        const QByteArray bytes = readFile(path);
        Player player;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path.c_str())});
        drop(player, data);
        QCOMPARE(player.picture().tiles.size(), (Size{bytes[0], bytes[1]}));
    }

    void aStickOpensAFileThroughTheFolderBrowser() {
        Player player;
        QFile file(player.folder() + "/friend.txt");
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(threeSteps);
        file.close();
        player.context().preferences.setValue("files/folder", player.folder());
        player.stage().dispatch(Command{"file.open"}, ui::Device::Gamepad);
        Player::settle();
        player.click("friend.txt");
        QCOMPARE(player.picture().tiles.size(), (Size{3, 2}));
    }

    void aNewBoardTakesTheOldOnesQuestionAway() {
        Player player;
        player.open(threeSteps);
        player.key(Qt::Key_Escape);
        player.key(Qt::Key_H);
        QCOMPARE(player.surface(), "giveUp");
        player.open(twoMines);
        QCOMPARE(player.surface(), "play");
    }

    void openingTheBoardInPlayKeepsItsClock() {
        Player player;
        player.open(threeSteps);
        player.key(Qt::Key_Left);
        player.wait(900ms);
        player.open(threeSteps);
        QCOMPARE(player.session().record().history.elapsed, 900ms);
        QVERIFY(!player.session().round().assisted());
    }

    void aBoardThatIsWonAlreadyIsRefused() {
        Player player;
        player.open("@B/BB");
        QVERIFY(player.text().contains("won before the first move"));
        QCOMPARE(player.stage().page()->objectName(), "home");
    }
};

FLAGDAY_SUITE(OpeningTest)

} // namespace flagday::test

#include "opening_test.moc"
