#include "ui/devices/gamepad_settings.h"

#include "ui/devices/command_rows.h"
#include "ui/kit/commands/gamepad_buttons.h"

#include <QCoreApplication>

namespace flagday::ui {
namespace {

struct GamepadSettings {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::GamepadSettings)
};

/// The directions, and the button that opened the prompt, keep their jobs: they cancel it, and a
/// stick with one button can never lock its player out.
void learnButton(Context& context, Gamepad& gamepad, const CommandSpec& spec) {
    const QString kept = context.stage.device() == Device::Gamepad ? gamepad.lastFireButton() : "";
    auto* prompt = new Prompt(
        GamepadSettings::tr("Press a button for “%1”").arg(plainText(CommandTable::textOf(spec))),
        kept.isEmpty() ? QString()
                       : GamepadSettings::tr("“%1” cancels, because you choose with it.")
                             .arg(buttonLabel(kept)));
    prompt->setObjectName("learnButton");
    prompt->addCancel();
    gamepad.lendButtons(prompt, [&context, prompt, kept, id = spec.id](const QString& button) {
        if (button == kept || isDirectionButton(button) || context.stage.surface() != prompt) {
            return false;
        }
        ButtonBindings(context.preferences).bind(button, id);
        emit prompt->closeRequested();
        return true;
    });
    context.stage.ask(prompt);
}

QString buttonsText(Preferences& preferences, const CommandSpec& spec) {
    QStringList labels;
    for (const QString& button : ButtonBindings(preferences).buttonsOf(spec.id)) {
        labels << buttonLabel(button);
    }
    return labels.isEmpty() ? GamepadSettings::tr("No button") : labels.join(", ");
}

QWidget* makeDeviceToggle(Context& context, const QString& name) {
    const auto off = [&context] {
        return context.preferences.value(setting::devicesOff).toStringList();
    };
    QPushButton* toggle =
        makeToggle(GamepadSettings::tr("Use %1").arg(name), !off().contains(name), [](bool) {});
    QObject::connect(toggle, &QPushButton::clicked, toggle, [&context, toggle, name, off](bool on) {
        // A player who has nothing but this device could never turn it on again.
        if (const Device used = context.stage.device();
            !on && (used == Device::Gamepad || used == Device::Switch)) {
            toggle->setChecked(true);
            context.stage.notify(
                GamepadSettings::tr("Use the mouse or the keyboard to turn a device off."));
            return;
        }
        QStringList names = off();
        names.removeAll(name);
        context.preferences.setValue(setting::devicesOff, on ? names : names << name);
    });
    return toggle;
}

QWidget* makeDeviceList(Context& context, Gamepad& gamepad) {
    auto* list = new QWidget;
    list->setLayout(makeColumn({}, 0));
    const auto fill = [&context, &gamepad, list] {
        clearLayout(list->layout());
        for (const QString& name : gamepad.deviceNames()) {
            list->layout()->addWidget(makeDeviceToggle(context, name));
        }
        if (gamepad.deviceNames().isEmpty()) {
            list->layout()->addWidget(
                makeParagraph(GamepadSettings::tr("Plug in a gamepad, a joystick or a switch box."),
                              TextStyle::Quiet));
        }
    };
    QObject::connect(&gamepad, &Gamepad::devicesChanged, list, fill);
    fill();
    return list;
}

void addStickRows(Context& context, Gamepad& gamepad, SettingRows& rows) {
    rows.column()->addWidget(makeDeviceList(context, gamepad));
    rows.number(GamepadSettings::tr("Dead zone"), setting::deadZone,
                [](int twentieths) { return GamepadSettings::tr("%1%").arg(twentieths * 5); });
    rows.number(GamepadSettings::tr("A held stick repeats after"), setting::repeatDelay,
                [](int tenths) { return GamepadSettings::tr("%L1 s").arg(tenths / 10.0); });
    rows.number(GamepadSettings::tr("Repeats per second"), setting::repeatRate, [](int rate) {
        return rate > 0 ? QLocale().toString(rate) : GamepadSettings::tr("No repeat");
    });
}

void addButtonRows(Context& context, Gamepad& gamepad, SettingRows& rows) {
    addCommandRows(
        context, *rows.column(),
        {.prefix = "pad.",
         .groupName = GamepadSettings::tr("Buttons for"),
         .restoreName = GamepadSettings::tr("Restore all buttons"),
         .describe =
             [&](const CommandSpec& spec) { return buttonsText(context.preferences, spec); },
         .learn = [&](const CommandSpec& spec) { learnButton(context, gamepad, spec); },
         .restore = [&] { ButtonBindings(context.preferences).restore(); }});
    rows.note(GamepadSettings::tr("On a plain joystick or a switch box, every button is the "
                                  "joystick button until it is given another job."));
}

} // namespace

SettingsSection stickSettings(Context& context, Gamepad& gamepad) {
    return {GamepadSettings::tr("Stick"),
            [&](SettingRows& rows) { addStickRows(context, gamepad, rows); }};
}

SettingsSection buttonSettings(Context& context, Gamepad& gamepad) {
    return {GamepadSettings::tr("Buttons"),
            [&](SettingRows& rows) { addButtonRows(context, gamepad, rows); }};
}

} // namespace flagday::ui
