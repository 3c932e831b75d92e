#include "tests/support/boards.h"
#include "tests/support/suite.h"
#include "tests/ui/access/fixtures.h"
#include "ui/kit/navigator.h"

namespace flagday::test {

class RepeatingTest : public QObject {
    Q_OBJECT

    /// Each takes one press and no step when it is repeated, and one step after the other.
    static void checkOpposites(SwitchPlayer& player, const char* one, const char* other) {
        QVERIFY2(player.choose(one), one);
        player.presses = player.steps = 0;
        QVERIFY(player.choose(one) && player.choose(one));
        QCOMPARE(std::pair(player.presses, player.steps), std::pair(2, 0));
        QVERIFY(player.choose(other) && player.choose(other) && player.choose(one));
        QCOMPARE(std::pair(player.presses, player.steps), std::pair(5, 2));
    }

private slots:
    void reviewStepsAtOnePressEach() {
        SwitchPlayer player;
        player.open(redLadder);
        for (int row = 4; row >= 0; --row) {
            QVERIFY(player.choose(Cell{0, row}));
        }
        player.context().navigator.watch(player.session().record());
        Player::settle();
        QVERIFY(player.choose("To the start"));
        checkOpposites(player, "Next move", "Previous move");
        QVERIFY(player.text().contains("Step 2 of 5"));
        checkOpposites(player, "Next mark", "Previous mark");
    }

    void aProofIsReadAtOnePressALine() {
        SwitchPlayer player;
        player.open(smallMinefield);
        QVERIFY(player.choose(Cell{0, 0}) && player.choose(Cell{0, 1}) &&
                player.choose(Cell{1, 1}) && player.choose("Hint"));
        QCOMPARE(player.lit(), "Tell me more");
        for (int lines = 0; player.lit() == "Tell me more" || player.lit() == "Next line";
             ++lines) {
            QVERIFY(lines < 9 && player.choose(player.lit()));
        }
        QVERIFY(!player.scanner().lit()->cells.empty());
    }

    void theAtarisJoystickIsOneGroupThatKeepsItsPlace() {
        SwitchPlayer player;
        player.context().navigator.tryOnAtari({minedBoard(smallMinefield)});
        Player::settle();
        checkOpposites(player, "Right", "Left");
        checkOpposites(player, "Down", "Up");
        QVERIFY(player.choose("Fire"));
        QCOMPARE(player.lit(), "Fire");
        QCOMPARE(player.scanner().group().name, "Joystick");
    }
};

FLAGDAY_SUITE(RepeatingTest)

} // namespace flagday::test

#include "repeating_test.moc"
