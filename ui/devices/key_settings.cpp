#include "ui/devices/key_settings.h"

#include "ui/devices/command_rows.h"
#include "ui/devices/key_places.h"
#include "ui/devices/keyboard.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace flagday::ui {
namespace {

struct KeySettings {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::KeySettings)
};

bool isModifier(int key) {
    return key == Qt::Key_Control || key == Qt::Key_Shift || key == Qt::Key_Alt ||
           key == Qt::Key_Meta || key == Qt::Key_AltGr || key == Qt::Key_unknown;
}

class KeyPrompt final : public Prompt {
public:
    KeyPrompt(CommandTable& commands, const CommandSpec& spec)
        : Prompt(KeySettings::tr("Press the new key for “%1”")
                     .arg(plainText(CommandTable::textOf(spec))),
                 KeySettings::tr("Esc leaves it as it is.")),
          commands_(commands), id_(spec.id) {
        setObjectName("learnKey");
        QPushButton* cancel = addCancel();
        cancel->setProperty(takesEveryKey, true);
        cancel->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*receiver*/, QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride) {
            event->accept();
            return true;
        }
        if (event->type() != QEvent::KeyPress) {
            return false;
        }
        const auto& key = *static_cast<QKeyEvent*>(event);
        if (!isModifier(key.key()) && !key.isAutoRepeat()) {
            if (key.key() != Qt::Key_Escape) {
                commands_.rebind(id_, sequenceOf(key));
            }
            emit closeRequested();
        }
        return true;
    }

private:
    CommandTable& commands_;
    const char* id_;
};

QString keysText(const CommandTable& commands, const CommandSpec& spec) {
    QString keys =
        QKeySequence::listToString(commands.find(spec.id)->keys, QKeySequence::NativeText);
    return keys.isEmpty() ? KeySettings::tr("No key") : keys.replace("; ", "  /  ");
}

void fillKeySettings(Context& context, SettingRows& rows) {
    CommandTable& commands = context.commands;
    addCommandRows(
        context, *rows.column(),
        {.groupName = KeySettings::tr("Keys for"),
         .restoreName = KeySettings::tr("Restore all keys"),
         .describe = [&](const CommandSpec& spec) { return keysText(commands, spec); },
         .learn =
             [&](const CommandSpec& spec) { context.stage.ask(new KeyPrompt(commands, spec)); },
         .restore = [&] { commands.restoreKeys(); }});
    rows.note(
        KeySettings::tr("Until you change them, W, A, S and D mean the keys in those places on "
                        "a US keyboard, whatever your layout."));
}

} // namespace

SettingsSection keySettings(Context& context) {
    return {KeySettings::tr("Keys"),
            [&context](SettingRows& rows) { fillKeySettings(context, rows); }};
}

} // namespace flagday::ui
