#include "core/rwb/solver/solver.h"
#include "tests/support/suite.h"
#include "tests/ui/support/boards.h"
#include "tests/ui/support/player.h"

namespace flagday::test {

using namespace std::chrono_literals;

class JourneyTest : public QObject {
    Q_OBJECT

    static std::vector<rwb::Move> solution(const Player& player) {
        Budget budget(rwb::quickSolveSteps);
        return rwb::solve(std::get<rwb::Board>(player.session().puzzle().board), budget)->moves;
    }

    static std::optional<Cell> nextSafeCell(const Player& player) {
        const auto& board = std::get<sweeper::Board>(player.session().puzzle().board);
        for (const Cell cell : board.ground.cells()) {
            if (board.ground[cell] == sweeper::Ground::Safe &&
                !isOpen(player.picture().tiles[cell])) {
                return cell;
            }
        }
        return std::nullopt;
    }

    static void walkTo(const Player& player, Cell target) {
        while (player.picture().cursor.x != target.x) {
            player.key(player.picture().cursor.x < target.x ? Qt::Key_Right : Qt::Key_Left);
        }
        while (player.picture().cursor.y != target.y) {
            player.key(player.picture().cursor.y < target.y ? Qt::Key_Down : Qt::Key_Up);
        }
    }

    static void signAndFindScore(Player& player, bool byMouse) {
        const auto choose = [&](const QString& name) {
            byMouse ? player.click(name) : player.chooseByKeys(name);
        };
        QVERIFY(player.text().contains("You won!"));
        QVERIFY(player.control("name")->hasFocus());
        if (byMouse) {
            QTest::mouseClick(player.control("name")->findChild<QAbstractButton*>(),
                              Qt::LeftButton);
            Player::settle();
            for (const char* key : {"a", "d", "a", "Done"}) {
                player.click(key);
            }
        } else {
            player.type("Ada");
        }
        player.relaunch();
        choose("Progress");
        QVERIFY2(player.text().contains("2.50 s"), qPrintable(player.text()));
        choose("High scores");
        QVERIFY2(player.text().contains("Ada\n2.50 s"), qPrintable(player.text()));
        choose("Statistics");
        QVERIFY2(player.text().contains("1\nPlayed\n1\nWon"), qPrintable(player.text()));
    }

private slots:
    void winsRwb_data() {
        QTest::addColumn<bool>("byMouse");
        QTest::newRow("mouse") << true;
        QTest::newRow("keyboard") << false;
    }

    void winsRwb() {
        QFETCH(bool, byMouse);
        Player player(true);
        player.context().preferences.setValue("rwb/level", 3);
        byMouse ? player.click("free.rwb") : player.chooseByKeys("free.rwb");
        QCOMPARE(player.surface(), "firstLesson");
        byMouse ? player.click("Play") : player.chooseByKeys("Play");

        constexpr std::array keys{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right, Qt::Key_F};
        for (const rwb::Move move : solution(player)) {
            const Cell here = player.session().picture().cursor;
            if (!byMouse) {
                player.key(keys[static_cast<std::size_t>(move)]);
            } else if (move == rwb::Move::Flip) {
                player.click(here, Qt::RightButton);
            } else {
                player.click(moved(here, static_cast<Direction>(move)));
            }
            player.wait(player.session().round().moves().size() == 1 ? 2500ms : 0ms);
        }
        QVERIFY(player.text().contains("par ", Qt::CaseInsensitive));
        signAndFindScore(player, byMouse);
    }

    void winsSweeper_data() { winsRwb_data(); }

    void winsSweeper() {
        QFETCH(bool, byMouse);
        Player player;
        player.context().preferences.setValue("sweeper/level", 1);
        byMouse ? player.click("free.sweeper") : player.chooseByKeys("free.sweeper");
        const auto dig = [&](Cell cell) {
            if (byMouse) {
                player.click(cell);
            } else {
                walkTo(player, cell);
                player.key(Qt::Key_Return);
            }
        };
        player.wait(4s);
        dig({2, 2});
        QCOMPARE(player.picture().tiles[(Cell{2, 2})], Tile::Open0);
        player.wait(2500ms);
        while (const auto cell = nextSafeCell(player)) {
            dig(*cell);
        }
        signAndFindScore(player, byMouse);
    }

    void customSizeIsTypedAndChecked() {
        Player player;
        player.click("change.sweeper");
        player.click("Custom size");
        player.type("3");
        player.key(Qt::Key_Down);
        player.type("3");
        QVERIFY(!player.control("Play")->isEnabled());
        QVERIFY(player.text().contains("too small"));
        player.key(Qt::Key_PageUp);
        player.click("Play");
        QCOMPARE(player.picture().tiles.size(), (Size{3, 13}));
        QCOMPARE(player.picture().header.flagsLeft, 10);
    }

    void replayPausesStepsAndSpeedsUp() {
        Player player;
        player.open(threeSteps);
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Left, Qt::Key_Down}) {
            player.key(key);
            player.wait(4s);
        }
        player.key(Qt::Key_H, Qt::ControlModifier);
        player.click("High scores");
        player.click("Watch number 1: Anonymous, 8.00 s");
        player.wait(1s);
        QVERIFY(player.text().contains("Step 1 of 3"));
        player.click("Play or pause");
        player.wait(20s);
        QVERIFY(player.text().contains("Step 1 of 3"));
        player.click("Next move");
        QCOMPARE(player.picture().cursor, (Cell{0, 0}));
        player.click("Previous move");
        QCOMPARE(player.picture().cursor, (Cell{1, 0}));
        player.click("More");
        player.click("Play or pause");
        player.wait(3900ms);
        QCOMPARE(player.picture().header.status, Status::Playing);
        player.wait(200ms);
        QCOMPARE(player.picture().header.status, Status::Won);
    }
};

FLAGDAY_SUITE(JourneyTest)

} // namespace flagday::test

#include "journey_test.moc"
