#include "tests/support/suite.h"
#include "tests/ui/support/player.h"
#include "ui/kit/controls/stepper.h"
#include "ui/wording/cells.h"
#include "ui/wording/games.h"

#include <QAccessible>
#include <QSignalSpy>

using namespace flagday;
using namespace flagday::test;

namespace {

QAccessibleTableInterface& tableOf(const Player& player) {
    return *QAccessible::queryAccessibleInterface(&player.view())->tableInterface();
}

QString announcement(const Player& player) {
    return player.window().findChild<QWidget*>("announcer")->accessibleName();
}

QStringList allCellTexts(const Player& player) {
    QStringList texts;
    for (const Cell cell : player.picture().tiles.cells()) {
        const QAccessibleInterface* reached = tableOf(player).cellAt(cell.y, cell.x);
        texts << reached->text(QAccessible::Name) << reached->text(QAccessible::Description);
    }
    return texts;
}

QStringList unnamedControls(const Player& player) {
    QStringList unnamed;
    for (QWidget* widget : player.window().findChildren<QWidget*>()) {
        const bool control =
            qobject_cast<QAbstractButton*>(widget) != nullptr ||
            ((widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr);
        if (control && widget->isVisible() && widget->isEnabled() &&
            QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty()) {
            unnamed << QString("%1: %2 %3")
                           .arg(player.surface(), widget->metaObject()->className(),
                                widget->objectName());
        }
    }
    return unnamed;
}

} // namespace

class ReaderTest : public QObject {
    Q_OBJECT

private slots:
    void aBoardIsATableOfNamedCells() {
        Player player;
        player.open("@..*./...*./*****");
        QAccessibleTableInterface& table = tableOf(player);
        QCOMPARE((Size{table.columnCount(), table.rowCount()}), (Size{5, 3}));
        QCOMPARE(table.cellAt(0, 0)->text(QAccessible::Name), "row 1, column 1, safe start");
        table.cellAt(0, 0)->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        table.cellAt(0, 3)->actionInterface()->doAction(QAccessibleActionInterface::toggleAction());

        QAccessibleInterface* number = table.cellAt(0, 2);
        QCOMPARE(number->text(QAccessible::Name), "row 1, column 3, two mines near");
        QCOMPARE(number->text(QAccessible::Description), "Around it: 1 covered, 1 flagged.");
        const QPoint middle = number->rect().center();
        QCOMPARE(number->parent()->childAt(middle.x(), middle.y()), number);
        QCOMPARE(number->parent()->child(number->parent()->indexOfChild(number)), number);
        QCOMPARE(number->parent()->focusChild()->text(QAccessible::Name), "row 1, column 4, flag");
        QVERIFY(table.cellAt(3, 0) == nullptr && table.cellAt(0, -1) == nullptr);
    }

    void cellsGoWithTheirBoardAndDoNothingUnderAPrompt() {
        Player player;
        player.open("@RR/RRR");
        QAccessibleInterface* cell = tableOf(player).cellAt(0, 1);
        const QAccessible::Id id = QAccessible::uniqueId(cell);
        player.key(Qt::Key_M);
        cell->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QCOMPARE(player.surface(), "menu");
        player.stage().run("app.home");
        Player::settle();
        QCOMPARE(QAccessible::accessibleInterface(id), nullptr);
    }

    void boardsThatLookAlikeAreToldAlike_data() {
        QTest::addColumn<QStringList>("boards");
        QTest::newRow("Sweeper") << QStringList{"@*.../...*./.....", "@..../*..../....*"};
        QTest::newRow("RWB") << QStringList{"@RBR/RRBB", "@RRB/BRRR"};
    }

    void boardsThatLookAlikeAreToldAlike() {
        QFETCH(const QStringList, boards);
        QList<QStringList> told;
        for (const QString& board : boards) {
            Player player;
            player.open(board);
            told.emplaceBack();
            for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Return, Qt::Key_Right, Qt::Key_F}) {
                player.key(key);
                told.last() << announcement(player) << allCellTexts(player);
            }
        }
        QCOMPARE(told[0], told[1]);
    }

    void resultsNoticesAndPromptsAreAnnounced() {
        Player player;
        player.open("@B/RR");
        player.key(Qt::Key_Right);
        QCOMPARE(announcement(player),
                 "Blocked by blue. Up edge, down white, left edge, right blue.");
        player.key(Qt::Key_Escape);
        const QAccessibleInterface* dialog =
            QAccessible::queryAccessibleInterface(player.stage().surface());
        QVERIFY(dialog->text(QAccessible::Description).startsWith("A puzzle is never lost."));
        player.key(Qt::Key_Escape);
        player.stage().notify("Saved.");
        Player::settle();
        QCOMPARE(announcement(player), "Saved.");

        player.open("@*/.*");
        player.key(Qt::Key_Return);
        QCOMPARE(announcement(player), "Dug: two mines near. Safe tiles left: 1.");
        const QSignalSpy said(&player.context().events, &ui::PageEvents::announced);
        player.click(Cell{0, 1});
        QVERIFY(said.value(0).value(0).toString().startsWith(
            wording::wordsOf(GameId::Sweeper).winHeadline()));
    }

    void aHintNamesItsCellAndTakesTheCursorThere() {
        Player player;
        player.open("@.../..../**../...*");
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Down, Qt::Key_Down, Qt::Key_H}) {
            player.key(key);
        }
        while (player.control("Read again") == nullptr) {
            player.key(Qt::Key_H);
        }
        QVERIFY2(
            announcement(player).contains("Go for " + wording::placeName(player.picture().cursor)),
            qPrintable(announcement(player)));
        player.key(Qt::Key_Return);
        QCOMPARE(player.session().round().moves().size(), 2);
        QCOMPARE(player.session().round().outcome(), Outcome::Open);
    }

    void keysTellTheStatusTheNeighboursAndTheOdds() {
        Player player;
        player.open("@..*./...*./*****");
        player.key(Qt::Key_Return);
        player.key(Qt::Key_J);
        QCOMPARE(player.picture().cursor, (Cell{2, 0}));
        player.key(Qt::Key_N);
        QCOMPARE(announcement(player), "row 1, column 3, two mines near. left 0, right covered, "
                                       "down left 3, down 5, down right covered.");
        player.key(Qt::Key_I);
        QVERIFY(announcement(player).startsWith("To clean: 2. Flags left: 7."));
        player.key(Qt::Key_O);
        QCOMPARE(tableOf(player).cellAt(0, 3)->text(QAccessible::Name),
                 "row 1, column 4, covered, 100% chance of a mine");
    }

    void aStepperIsASpinBox() {
        Player player;
        player.click("change.sweeper");
        auto* stepper = player.stage().surface()->findChild<ui::Stepper*>();
        QAccessibleInterface* box = QAccessible::queryAccessibleInterface(stepper);
        QCOMPARE(box->role(), QAccessible::SpinBox);
        box->actionInterface()->doAction(QAccessibleActionInterface::increaseAction());
        QCOMPARE(box->valueInterface()->currentValue(), 1);
        box->valueInterface()->setCurrentValue(box->valueInterface()->maximumValue());
        QVERIFY(box->text(QAccessible::Value).startsWith("Custom"));
    }

    /// Runs every command from home and from a game, and presses every tab that it comes upon.
    void everyControlHasAName() {
        Player player;
        QStringList unnamed;
        QSet<QString> visited;
        for (const bool inGame : {false, true}) {
            for (const ui::CommandTable::Entry& entry : player.context().commands.entries()) {
                if (inGame) {
                    player.open("@*../....");
                }
                if (entry.spec.id != std::string_view("app.quit")) {
                    player.stage().dispatch(Command{entry.spec.id}, ui::Device::Gamepad);
                }
                Player::settle();
                visited << player.surface();
                unnamed << unnamedControls(player);
                if (const QWidget* tabs = player.control("Kinds of settings")) {
                    for (QPushButton* tab : tabs->findChildren<QPushButton*>()) {
                        player.click(tab->accessibleName());
                        unnamed << unnamedControls(player);
                    }
                }
                player.stage().run("app.home");
            }
        }
        unnamed.removeDuplicates();
        QCOMPARE(unnamed.join('\n'), "");
        QVERIFY(visited.contains({"home", "play", "settings", "progress", "menu"}));
    }
};

FLAGDAY_SUITE(ReaderTest)
#include "reader_test.moc"
