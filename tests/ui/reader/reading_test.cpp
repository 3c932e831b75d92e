#include "tests/support/boards.h"
#include "tests/support/suite.h"
#include "tests/ui/support/player.h"
#include "ui/kit/navigator.h"
#include "ui/reader/announcer.h"

#include <QAccessible>

namespace flagday::test {

/// Finding one's way about a board by ear.
class ReadingTest : public QObject {
    Q_OBJECT

    /// What the key brings as an announcement, if anything.
    static QString heard(const Player& player, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        auto* announcer = player.window().findChild<QWidget*>("announcer");
        announcer->setAccessibleName({});
        player.key(key, modifiers);
        return announcer->accessibleName();
    }

    static QString focusedCell(const Player& player) {
        return QAccessible::queryAccessibleInterface(&player.view())
            ->focusChild()
            ->text(QAccessible::Name);
    }

private slots:
    void edgesHolesAndRefusalsAreSaid() {
        const Player player;
        player.context().navigator.play({minedBoard("@.__./*..../.*..*")}, Origin::Designed);
        Player::settle();
        QCOMPARE(heard(player, Qt::Key_Up), "Top edge.");
        player.key(Qt::Key_Return);
        QVERIFY(heard(player, Qt::Key_C).startsWith("Not dug: this 1 has 0 flag"));
        QCOMPARE(heard(player, Qt::Key_Right), "");
        QVERIFY(heard(player, Qt::Key_Right).startsWith("Over 2 hole"));
        QCOMPARE(heard(player, Qt::Key_Right), "Right edge.");
        player.key(Qt::Key_F);
        QCOMPARE(heard(player, Qt::Key_Return), "Not dug: it has a flag.");
    }

    void homeEndAndThePageKeysGoToTheEdgesAndARowCanBeRead() {
        const Player player;
        player.context().navigator.play({minedBoard("@...._/*...../.*...*")}, Origin::Designed);
        Player::settle();
        player.key(Qt::Key_Return);
        for (const auto& [key, cell] : {std::pair(Qt::Key_End, Cell{4, 0}),
                                        {Qt::Key_PageDown, {4, 2}},
                                        {Qt::Key_Home, {0, 2}},
                                        {Qt::Key_PageUp, {0, 0}}}) {
            player.key(key);
            QCOMPARE(player.picture().cursor, cell);
        }
        QCOMPARE(heard(player, Qt::Key_N, Qt::ShiftModifier).remove('(').remove(')'),
                 "Row 1: 1, covered 4 times, hole.");
    }

    void aWalkedBoardIsLookedRoundWithoutAMove() {
        const Player player;
        player.open("@RR/BRR");
        player.key(Qt::Key_Down, Qt::ShiftModifier);
        QCOMPARE(focusedCell(player), "row 2, column 1, white");
        QCOMPARE(heard(player, Qt::Key_Down, Qt::ShiftModifier), "Bottom edge.");
        player.key(Qt::Key_End);
        QVERIFY(heard(player, Qt::Key_N).startsWith("row 2, column 3, white. Up white"));
        QVERIFY(player.session().round().moves().empty());
        player.key(Qt::Key_Right);
        QCOMPARE(focusedCell(player), "row 1, column 2, you are here");
    }

    void reviewGivesEachVerdictWithItsOwnDig() {
        const Player player;
        player.context().navigator.play({minedBoard("@..*..*/......./...*...")}, Origin::Designed);
        Player::settle();
        for (const Cell cell : {Cell{0, 0}, Cell{3, 1}, Cell{3, 0}}) {
            player.click(cell);
        }
        player.context().navigator.watch(player.session().record());
        Player::settle();
        QCOMPARE(heard(player, Qt::Key_Home), "Before the first step.");
        heard(player, Qt::Key_Y, Qt::ControlModifier);
        const QStringList safe = heard(player, Qt::Key_Y, Qt::ControlModifier).split('\n');
        QCOMPARE(safe.at(0), "Step 2 of 3: a dig at row 2, column 4, two mines near.");
        QVERIFY(safe.at(1).startsWith("Next comes step 3: a dig at row 1, column 4. "));
        const QString fatal = heard(player, Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(fatal.startsWith("Step 3 of 3: a dig at row 1, column 4, ") &&
                fatal.endsWith(safe.at(1).section(". ", 1)));
        QAccessibleValueInterface& timeline =
            *QAccessible::queryAccessibleInterface(player.control("timeline"))->valueInterface();
        QVERIFY(timeline.currentValue() == 3 && timeline.maximumValue() == 3);
        timeline.setCurrentValue(1);
        QVERIFY(player.text().contains("Step 1 of 3"));
    }

    /// Qt passes a changed value on to UI Automation as a notification only if it is a string.
    void windowsGetsAStringValue() {
        QWidget notification;
        const auto event =
            ui::makeAnnouncement(&notification, "You won", ui::AnnounceBy::StringValue);
        QCOMPARE(event->type(), QAccessible::ValueChanged);
        const QVariant value = static_cast<QAccessibleValueChangeEvent&>(*event).value();
        QVERIFY(value.typeId() == QMetaType::QString && value == "You won");
    }
};

FLAGDAY_SUITE(ReadingTest)

} // namespace flagday::test

#include "reading_test.moc"
