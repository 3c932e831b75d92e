#include "tests/support/suite.h"
#include "tests/ui/devices/virtual_pad.h"

#include <QSignalSpy>

using namespace flagday;
using namespace flagday::test;
using namespace std::chrono_literals;
using enum VirtualPad::Kind;

namespace {

/// After a dig at the top left, the game goes on.
constexpr const char* twoRooms = "@..*............/...*............/****............";

} // namespace

class GamepadTest : public QObject {
    Q_OBJECT

private slots:
    void aMappedPadActsOnceForEachPress() {
        Player player;
        player.open("@RRR/RRRR");
        VirtualPad pad(player, MappedPad);
        pad.tap(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
        pad.push(Direction::Down);
        QCOMPARE(player.picture().cursor, (Cell{1, 1}));
        QCOMPARE(player.stage().device(), ui::Device::Gamepad);
        pad.tap(SDL_CONTROLLER_BUTTON_X);
        QCOMPARE((player.picture().tiles[{0, 0}]), Tile::Red);
        pad.tap(SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
        QCOMPARE((player.picture().tiles[{0, 0}]), Tile::Blue);
        pad.tap(SDL_CONTROLLER_BUTTON_START);
        QCOMPARE(player.surface(), "menu");
        pad.tap(SDL_CONTROLLER_BUTTON_B);
        QCOMPARE(player.surface(), "play");
    }

    void aPedalThatRestsAtOneEndMovesNothing() {
        Player player;
        player.open(twoRooms);
        VirtualPad pedal(player, Pedal);
        for (const double place : {.97, .5, .1, .6, 1.}) {
            pedal.setAxis(0, place);
        }
        player.wait(3s);
        QCOMPARE(player.picture().cursor, Cell());
        pedal.push(Direction::Down);
        QCOMPARE(player.picture().cursor, (Cell{0, 1}));
    }

    void aStickThatIsHeldWhileItIsPluggedInWorksOnceItIsLetGo() {
        Player player;
        player.open(twoRooms);
        VirtualPad stick(player, Pedal);
        stick.setAxis(0, 0);
        stick.push(Direction::Right);
        QCOMPARE(player.picture().cursor, (Cell{1, 0}));
    }

    void aDeviceCanBeTurnedOff() {
        Player player;
        VirtualPad stick(player, OneButtonStick);
        player.click("Settings");
        player.click("Keys and gamepad");
        player.click("Use " + player.window().gamepad().deviceNames().at(0));
        player.open(twoRooms);
        stick.push(Direction::Right);
        QCOMPARE(player.picture().cursor, Cell());
    }

    void aTremblingTriggerPressesOnce() {
        Player player;
        VirtualPad pad(player, MappedPad);
        const QSignalSpy changes(&player.window().gamepad(), &ui::Gamepad::buttonChanged);
        for (const double place : {-0.9, 0.2, -0.1, 0.3, -0.1, -1.0}) {
            pad.setAxis(SDL_CONTROLLER_AXIS_TRIGGERLEFT, place);
        }
        QCOMPARE(changes.mid(0),
                 (QList<QVariantList>{{"lefttrigger", true}, {"lefttrigger", false}}));
    }

    void theDeadZoneAndRepeatFollowTheirSettings() {
        Player player;
        player.open(twoRooms);
        VirtualPad stick(player, OneButtonStick);
        ui::Preferences& preferences = player.context().preferences;
        preferences.set(ui::setting::deadZone, 14);
        preferences.set(ui::setting::repeatDelay, 10);
        preferences.set(ui::setting::repeatRate, 2);
        stick.setAxis(0, 0.65);
        QCOMPARE(player.picture().cursor.x, 0);
        stick.setAxis(0, 0.75);
        player.wait(900ms);
        QCOMPARE(player.picture().cursor.x, 1);
        player.wait(1300ms);
        QCOMPARE(player.picture().cursor.x, 4);
        preferences.set(ui::setting::repeatRate, 0);
        player.wait(3s);
        QCOMPARE(player.picture().cursor.x, 4);
    }

    void aHatIsAStick() {
        Player player;
        player.open(twoRooms);
        VirtualPad stick(player, OneButtonStick);
        stick.setHat(SDL_HAT_DOWN);
        stick.setHat(SDL_HAT_CENTERED);
        stick.setHat(SDL_HAT_RIGHT);
        QCOMPARE(player.picture().cursor, (Cell{1, 1}));
    }

    void aHeldPushStepsTheMarkerOnce() {
        Player player;
        player.open(twoRooms);
        VirtualPad stick(player, OneButtonStick);
        stick.setButton(0, true);
        stick.setAxis(0, 1);
        for (int look = 0; look < 10; ++look) {
            player.wait(100ms);
            QCOMPARE(player.picture().pointer, Pointer::Flag);
        }
    }

    void unpluggingPausesAndChoosesNothing() {
        Player player;
        player.open(twoRooms);
        VirtualPad stick(player, OneButtonStick);
        stick.tap();
        stick.push(Direction::Down);
        stick.push(Direction::Down);
        stick.setButton(0, true);
        const QSignalSpy changes(&player.window().gamepad(), &ui::Gamepad::buttonChanged);
        const QSignalSpy unplugs(&player.window().gamepad(), &ui::Gamepad::unplugged);
        stick.unplug();
        player.wait(3s);
        QCOMPARE(player.picture().header.status, Status::Paused);
        QCOMPARE(player.surface(), "play");
        QCOMPARE(changes.size(), 0);
        QCOMPARE(unplugs.size(), 1);

        VirtualPad another(player, OneButtonStick);
        another.tap();
        QCOMPARE(player.picture().header.status, Status::Playing);
        QCOMPARE((player.picture().tiles[{0, 2}]), Tile::Covered);
    }

    void anInactiveWindowHearsOnlyInterceptedButtons() {
        Player player;
        VirtualPad box(player, SwitchBox);
        ui::Gamepad& gamepad = player.window().gamepad();
        gamepad.setIntercepted([](const QString& name) { return name == "button2"; });
        const QSignalSpy changes(&gamepad, &ui::Gamepad::buttonChanged);
        box.tap(1);
        QCOMPARE(changes.size(), 2);

        QWidget other;
        other.show();
        QVERIFY(QTest::qWaitForWindowActive(&other));
        box.tap(0);
        box.tap(1);
        QCOMPARE(changes.size(), 4);
        QCOMPARE(changes.last(), (QVariantList{"button2", false}));
        QCOMPARE(player.surface(), "home");
    }

    void theRawStickHasDiagonalsAndTheButton() {
        Player player;
        player.open(twoRooms);
        VirtualPad stick(player, OneButtonStick);
        atari::Joystick raw;
        connect(&player.window().gamepad(), &ui::Gamepad::joystickChanged, &player.time,
                [&](atari::Joystick joystick) { raw = joystick; });
        stick.setHat(SDL_HAT_LEFTUP);
        stick.setButton(0, true);
        QVERIFY(raw.left && raw.up && raw.button && !raw.right && !raw.down);
        stick.unplug();
        QVERIFY(!raw.left && !raw.up && !raw.button);
    }

    void aButtonThatTheMappingLeavesOutIsTheJoysticksButton() {
        Player player;
        VirtualPad pad(player, VirtualPad::Kind::MappedPad);
        std::array<char, 33> guid{};
        SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(0), guid.data(), guid.size());
        const std::unique_ptr<char, decltype(&SDL_free)> whole(
            SDL_GameControllerMappingForGUID(SDL_JoystickGetDeviceGUID(0)), SDL_free);
        SDL_GameControllerAddMapping(QByteArray(guid.data()) + ",Box,a:b0,b:b1,x:b3,");
        player.open("@R/RB");
        pad.tap(2);
        SDL_GameControllerAddMapping(whole.get());
        QCOMPARE(player.picture().header.counter, 1);
    }

    void theScreenSaverIsHeldOffWhileAStickIsInUse() {
        SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
        Player player;
        VirtualPad pad(player, VirtualPad::Kind::OneButtonStick);
        QVERIFY(SDL_IsScreenSaverEnabled());
        pad.push(Direction::Down);
        QVERIFY(!SDL_IsScreenSaverEnabled());
        pad.unplug();
        QVERIFY(SDL_IsScreenSaverEnabled());
    }
};

FLAGDAY_SUITE(GamepadTest)
#include "gamepad_test.moc"
