#include "ui/access/switch_setup.h"

#include "ui/kit/commands/gamepad_buttons.h"

#include <QCoreApplication>
#include <QKeySequence>

#include <bit>

namespace flagday::ui {
namespace {

struct Switches {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::Switches)
};

constexpr const char* keyPrefix = "key:";
constexpr const char* mousePrefix = "mouse:";
constexpr const char* joystickPrefix = "joystick:";

bool isUsualMain(const QString& input) {
    return input == keyInput(Qt::Key_Space) || input == mouseInput(Qt::LeftButton) ||
           isJoystickInput(input);
}

bool isUsualStep(const QString& input) {
    return input == keyInput(Qt::Key_Return) || input == keyInput(Qt::Key_Enter) ||
           input == mouseInput(Qt::RightButton);
}

QString mouseButtonName(unsigned button) {
    switch (button) {
    case Qt::LeftButton: return Switches::tr("Left click");
    case Qt::RightButton: return Switches::tr("Right click");
    case Qt::MiddleButton: return Switches::tr("Middle click");
    default: return Switches::tr("Mouse button %1").arg(std::bit_width(button));
    }
}

} // namespace

QString keyInput(int key) {
    return keyPrefix + QString::number(key);
}

QString mouseInput(Qt::MouseButton button) {
    return mousePrefix + QString::number(button);
}

QString joystickInput(const QString& buttonName) {
    return joystickPrefix + buttonName;
}

bool isJoystickInput(const QString& input) {
    return input.startsWith(joystickPrefix);
}

bool isMouseInput(const QString& input) {
    return input.startsWith(mousePrefix);
}

QString inputName(const QString& input) {
    const QString detail = input.section(':', 1);
    if (input.startsWith(keyPrefix)) {
        return QKeySequence(detail.toInt()).toString(QKeySequence::NativeText);
    }
    return isJoystickInput(input) ? Switches::tr("Joystick: %1").arg(buttonLabel(detail))
                                  : mouseButtonName(detail.toUInt());
}

QString secondsName(Millis time) {
    return Switches::tr("%L1 s").arg(std::chrono::duration<double>(time).count(), 0, 'f', 1);
}

SwitchSetup SwitchSetup::stored(const Preferences& preferences) {
    const auto time = [&](NumberSetting tenths) { return preferences.get(tenths) * tenthOfSecond; };
    return {{static_cast<ScanMode>(preferences.get(setting::scanMode)), time(setting::stepTime),
             time(setting::firstDelay), time(setting::minimumHold), time(setting::ignoreTime),
             preferences.get(setting::loopsBeforeRest), preferences.get(setting::waitAfterChoice)},
            preferences.value(setting::mainSwitch).toString(),
            preferences.value(setting::stepSwitch).toString()};
}

SwitchSetup SwitchSetup::storedOrSlow(const Preferences& preferences) {
    SwitchSetup setup = stored(preferences);
    if (!preferences.get(setting::paceOffered) &&
        !preferences.value(setting::stepTime.key).isValid()) {
        setup.scan.stepTime = slowStepTime;
    }
    return setup;
}

void SwitchSetup::store(Preferences& preferences) const {
    const auto setTime = [&](NumberSetting tenths, Millis time) {
        preferences.set(tenths, static_cast<int>(time / tenthOfSecond));
    };
    preferences.set(setting::scanMode, static_cast<int>(scan.mode));
    setTime(setting::stepTime, scan.stepTime);
    setTime(setting::firstDelay, scan.firstDelay);
    setTime(setting::minimumHold, scan.minimumHold);
    setTime(setting::ignoreTime, scan.ignoreTime);
    preferences.set(setting::loopsBeforeRest, scan.loopsBeforeRest);
    preferences.set(setting::waitAfterChoice, scan.waitsAfterChoice);
    preferences.setValue(setting::mainSwitch, main);
    preferences.setValue(setting::stepSwitch, step);
}

std::optional<Switch> SwitchSetup::roleOf(const QString& input) const {
    if (input == main) {
        return Switch::Main;
    }
    if (scan.mode == ScanMode::TwoSwitches &&
        (step.isEmpty() ? isUsualStep(input) : input == step)) {
        return Switch::Step;
    }
    return main.isEmpty() && isUsualMain(input) ? std::optional(Switch::Main) : std::nullopt;
}

void SwitchSetup::learn(Switch which, const QString& input) {
    QString& other = which == Switch::Main ? step : main;
    if (other == input) {
        other.clear();
    }
    (which == Switch::Main ? main : step) = input;
    if (which == Switch::Step) {
        scan.mode = ScanMode::TwoSwitches;
    }
}

QString SwitchSetup::nameOf(Switch which) const {
    if (which == Switch::Main) {
        return main.isEmpty() ? Switches::tr("Space, click or joystick") : inputName(main);
    }
    return step.isEmpty() ? Switches::tr("Enter or right click") : inputName(step);
}

} // namespace flagday::ui
