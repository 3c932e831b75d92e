#include "ui/devices/key_settings.h"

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

QPushButton* makeKeyButton(Context& context, const CommandSpec& spec) {
    QPushButton* button = makeButton(
        {}, [&context, spec] { context.stage.ask(new KeyPrompt(context.commands, spec)); });
    button->setObjectName(spec.id);
    const auto showKeys = [&context, spec, button] {
        const QString keys =
            QKeySequence::listToString(context.commands.keysOf(spec), QKeySequence::NativeText);
        const QString text = keys.isEmpty() ? KeySettings::tr("No key") : keys;
        button->setText(QString(text).replace("; ", "  /  ").replace("&", "&&"));
        button->setAccessibleName(
            KeySettings::tr("%1: %2").arg(plainText(CommandTable::textOf(spec)), text));
    };
    QObject::connect(&context.preferences, &Preferences::changed, button, showKeys);
    showKeys();
    return button;
}

void fillKeySettings(Context& context, SettingRows& rows) {
    QList<Menu> menus;
    QStringList titles;
    for (const CommandTable::Entry& entry : context.commands.entries()) {
        if (!menus.contains(entry.spec.menu)) {
            menus << entry.spec.menu;
            titles << plainText(CommandTable::titleOf(entry.spec.menu));
        }
    }
    auto* group = new Stepper(KeySettings::tr("Keys for"), titles);
    auto* list = new QVBoxLayout;
    const auto showGroup = [&context, menus, list](int index) {
        clearLayout(list);
        for (const CommandTable::Entry& entry : context.commands.entries()) {
            if (entry.spec.menu == menus[index]) {
                list->addLayout(makeLabelled(plainText(CommandTable::textOf(entry.spec)),
                                             makeKeyButton(context, entry.spec)));
            }
        }
    };
    QObject::connect(group, &Stepper::changed, group, showGroup);
    QHBoxLayout* top = makeRow({group, makeButton(KeySettings::tr("Restore all keys"),
                                                  [&context] { context.commands.restoreKeys(); })});
    top->setStretch(0, 1);
    rows.column()->addLayout(top);
    rows.column()->addLayout(list);
    showGroup(0);
}

} // namespace

SettingsTab keySettings(Context& context) {
    return {"keys", KeySettings::tr("Keys"),
            [&context](SettingRows& rows) { fillKeySettings(context, rows); }};
}

} // namespace flagday::ui
