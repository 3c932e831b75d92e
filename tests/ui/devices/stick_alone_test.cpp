#include "tests/support/suite.h"
#include "tests/ui/devices/virtual_pad.h"
#include "ui/kit/commands/gamepad_buttons.h"
#include "ui/kit/controls/stepper.h"
#include "ui/kit/stage/control_tree.h"

using namespace flagday;
using namespace flagday::test;
using namespace std::chrono_literals;
using enum VirtualPad::Kind;

namespace {

/// The pushes that lead from the focus to each control that a stick can reach.
QHash<QWidget*, QList<Direction>> stickRoutes(const Player& player) {
    QList<QWidget*> found{player.window().focusWidget()};
    QHash<QWidget*, QList<Direction>> routes{{found.first(), {}}};
    for (int index = 0; index < found.size(); ++index) {
        QWidget* from = found[index];
        for (const Direction way : allDirections) {
            const bool turnsValue = qobject_cast<ui::Stepper*>(from) != nullptr &&
                                    (way == Direction::Left || way == Direction::Right);
            QWidget* to = ui::controlBeyond(player.stage().surface(), from, way);
            if (!turnsValue && to != nullptr && !routes.contains(to)) {
                routes.insert(to, routes.value(from) + QList{way});
                found << to;
            }
        }
    }
    return routes;
}

void steerTo(const Player& player, VirtualPad& stick, const QString& name) {
    QWidget* target = player.control(name);
    QVERIFY2(target != nullptr, qPrintable(name + " is not on " + player.surface()));
    for (const Direction way : stickRoutes(player).value(target)) {
        stick.push(way);
    }
    QVERIFY2(target->hasFocus(), qPrintable("A stick does not reach " + name));
}

void chooseByStick(const Player& player, VirtualPad& stick, const QString& name) {
    steerTo(player, stick, name);
    stick.tap();
}

void holdForMenu(Player& player, VirtualPad& stick) {
    stick.setButton(0, true);
    player.wait(2s);
    stick.setButton(0, false);
}

void moveCursor(const Player& player, VirtualPad& stick, Cell to) {
    const Cell from = player.picture().cursor;
    for (int step = 0; step < std::abs(to.x - from.x); ++step) {
        stick.push(to.x > from.x ? Direction::Right : Direction::Left);
    }
    for (int step = 0; step < std::abs(to.y - from.y); ++step) {
        stick.push(to.y > from.y ? Direction::Down : Direction::Up);
    }
}

} // namespace

class StickAloneTest : public QObject {
    Q_OBJECT

private slots:
    void oneButtonGoesFromHomeToASweeperWin() {
        Player player(true);
        VirtualPad stick(player, OneButtonStick);
        chooseByStick(player, stick, "free.sweeper");
        QCOMPARE(player.surface(), "firstLesson");
        QVERIFY2(player.text().contains("Stick: "), qPrintable(player.text()));
        chooseByStick(player, stick, "Play");
        stick.tap();
        const auto board = std::get<sweeper::Board>(player.session().puzzle().board);
        for (const Cell cell : board.ground.cells()) {
            if (board.ground[cell] != sweeper::Ground::Mine &&
                !isOpen(player.picture().tiles[cell])) {
                moveCursor(player, stick, cell);
                stick.tap();
            }
        }
        QCOMPARE(player.picture().header.status, Status::Won);
        player.wait(1s);
        chooseByStick(player, stick, "Back");
        QCOMPARE(player.surface(), "home");
    }

    void oneButtonFlipsGivesUpAndWinsRwb() {
        Player player;
        VirtualPad stick(player, OneButtonStick);
        player.open("@R/BB");
        stick.setButton(0, true);
        stick.push(Direction::Up);
        stick.setButton(0, false);
        QCOMPARE(player.surface(), "giveUp");
        chooseByStick(player, stick, "Keep playing");
        stick.setAxis(1, -1);
        stick.tap();
        stick.setAxis(1, 0);
        QCOMPARE(player.surface(), "giveUp");
        chooseByStick(player, stick, "Keep playing");
        stick.tap();
        stick.tap();
        QCOMPARE(player.session().round().moves().size(), 2U);
        stick.push(Direction::Right);
        QCOMPARE(player.picture().header.status, Status::Won);
    }

    void oneButtonReachesEveryControlOfTheMenuAndSettings() {
        Player player;
        VirtualPad stick(player, OneButtonStick);
        const auto checkReach = [&] {
            const auto routes = stickRoutes(player);
            for (QWidget* widget : player.stage().surface()->findChildren<QWidget*>()) {
                const bool control = widget->isVisible() && widget->isEnabled() &&
                                     (widget->focusPolicy() & Qt::TabFocus) != 0;
                QVERIFY2(!control || routes.contains(widget), qPrintable(widget->accessibleName()));
            }
        };
        checkReach();
        holdForMenu(player, stick);
        QCOMPARE(player.surface(), "menu");
        checkReach();
        chooseByStick(player, stick, "Settings");
        for (const auto* tab : player.control("Kinds of settings")->findChildren<QPushButton*>()) {
            chooseByStick(player, stick, tab->accessibleName());
            checkReach();
        }
    }

    void aPadRebindsItselfAndItIsRemembered() {
        Player player;
        {
            VirtualPad box(player, SwitchBox);
            chooseByStick(player, box, "Settings");
            chooseByStick(player, box, "Keys and gamepad");
            steerTo(player, box, ui::setting::deadZone.key);
            box.push(Direction::Right);
            QCOMPARE(player.context().preferences.get(ui::setting::deadZone), 9);
            chooseByStick(player, box, "pad.key.right");
            QCOMPARE(player.surface(), "learnButton");
            box.tap(2);
            QCOMPARE(player.surface(), "settings");
            QCOMPARE(player.control("pad.key.right")->accessibleName(),
                     "Right: Pad right, Button 3");
        }
        player.relaunch();
        player.open("@RR/RRR");
        VirtualPad box(player, SwitchBox);
        box.tap(2);
        QCOMPARE(player.picture().cursor, (Cell{1, 0}));
    }

    void theOnlyButtonCannotBeGivenAway() {
        Player player;
        VirtualPad stick(player, OneButtonStick);
        chooseByStick(player, stick, "Settings");
        chooseByStick(player, stick, "Keys and gamepad");
        chooseByStick(player, stick, "pad.key.back");
        stick.setHat(SDL_HAT_DOWN);
        stick.setHat(SDL_HAT_CENTERED);
        QCOMPARE(player.surface(), "learnButton");
        stick.tap();
        QCOMPARE(player.surface(), "settings");
        QCOMPARE(ui::ButtonBindings(player.context().preferences).buttonsOf("key.back"),
                 QStringList{"b"});
    }
};

FLAGDAY_SUITE(StickAloneTest)
#include "stick_alone_test.moc"
