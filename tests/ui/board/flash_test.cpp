#include "core/base/random.h"
#include "tests/support/suite.h"
#include "tests/ui/support/player.h"
#include "ui/play/replay/replay_page.h"

using namespace flagday;
using namespace flagday::test;
using namespace std::chrono_literals;

namespace {

/// Has walked the top row, so that a flip changes nearly half of the board.
struct FlashWatcher : Player {
    FlashWatcher() {
        open("@RRRRRRR/RRRRRRRR");
        for (int step = 0; step < 7; ++step) {
            key(Qt::Key_Right);
        }
        fed = view().picture().tiles;
        QObject::connect(&context().events, &ui::PageEvents::pictured, &watching,
                         [this](const Picture* picture) { see(picture); });
    }

    void see(const Picture* picture) {
        if (picture == nullptr) {
            return;
        }
        int changed = 0;
        for (const Cell cell : fed.cells()) {
            changed += fed[cell] != picture->tiles[cell] ? 1 : 0;
        }
        if (changed >= 4) {
            flashes << time.now();
        }
        fed = picture->tiles;
    }

    bool keptTheLimit() const {
        for (int index = 3; index < flashes.size(); ++index) {
            if (flashes[index] - flashes[index - 3] < 1s) {
                return false;
            }
        }
        return true;
    }

    Grid<Tile> fed;
    QList<Millis> flashes;
    QObject watching;
};

} // namespace

class FlashTest : public QObject {
    Q_OBJECT

private slots:
    void mashedKeysFlashAtMostThreeTimesASecondAndHideAtOnce() {
        FlashWatcher player;
        Random random(7);
        for (int press = 0; press < 200; ++press) {
            constexpr std::array commands{"game.pause", "edit.undo", "edit.redo"};
            if (const int choice = random.below(6); choice < std::ssize(commands)) {
                player.stage().run(commands[choice]);
            } else {
                player.key(Qt::Key_F);
            }
            if (player.session().round().paused()) {
                QCOMPARE(player.fed, player.session().picture().tiles);
            }
            player.wait(Millis(random.below(150)));
        }
        QCOMPARE_GT(player.flashes.size(), 20);
        QVERIFY(player.keptTheLimit());
    }

    void noMoveIsLostAndTheViewCatchesUp() {
        FlashWatcher player;
        for (int flip = 0; flip < 5; ++flip) {
            player.key(Qt::Key_F);
        }
        QCOMPARE(player.flashes.size(), 2);
        player.wait(300ms);
        // The picture does not look frozen meanwhile.
        for (const Qt::Key key : {Qt::Key_F, Qt::Key_F, Qt::Key_Left}) {
            const QImage before = player.view().grab().toImage();
            player.key(key);
            QVERIFY(player.view().grab().toImage() != before);
        }
        QCOMPARE(player.flashes.size(), 2);
        player.wait(1s);
        QCOMPARE(player.fed, player.session().picture().tiles);
        QCOMPARE(player.view().picture().cursor, (Cell{6, 0}));
        QCOMPARE((player.view().picture().tiles[{0, 0}]), Tile::Red);
    }

    void ordinaryPlayNeverWaits() {
        FlashWatcher player;
        for (int turn = 0; turn < 6; ++turn) {
            for (const Qt::Key key : {Qt::Key_F, Qt::Key_Down, Qt::Key_Up}) {
                player.key(key);
                QCOMPARE(player.fed, player.session().picture().tiles);
                player.wait(170ms);
            }
        }
    }

    void aWinIsNeverShownOverRedSquares() {
        Player player;
        player.open("@RRR/BBBR");
        for (const Qt::Key key :
             {Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_F, Qt::Key_F, Qt::Key_Down}) {
            player.key(key);
        }
        QCOMPARE(player.session().round().outcome(), Outcome::Won);
        QCOMPARE(player.view().item().paintedTiles().count(Tile::Blue), 8);
    }

    void aFastReplayIsLimitedToo() {
        FlashWatcher player;
        for (int flip = 0; flip < 60; ++flip) {
            player.key(Qt::Key_F);
            player.wait(600ms);
        }
        player.stage().open(new ui::ReplayPage(player.context(), player.session().record()));
        player.stage().page()->findChild<ui::Stepper*>()->step(3);
        player.flashes.clear();
        player.wait(6s);
        QCOMPARE_GT(player.flashes.size(), 6);
        QVERIFY(player.keptTheLimit());
    }
};

FLAGDAY_SUITE(FlashTest)
#include "flash_test.moc"
