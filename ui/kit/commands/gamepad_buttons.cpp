#include "ui/kit/commands/gamepad_buttons.h"

#include <QCoreApplication>

namespace flagday::ui {
namespace {

/// A list such as "b=key.hold, button2=edit.undo".
constexpr const char* reboundKey = "gamepad/buttons";
constexpr QLatin1String numberedPrefix("button");

struct KnownButton {
    const char* name;
    const char* label;
    const char* command;
};

constexpr std::array knownButtons{
    KnownButton{"a", QT_TRANSLATE_NOOP("Buttons", "A"), ButtonBindings::fire},
    KnownButton{"b", QT_TRANSLATE_NOOP("Buttons", "B"), "key.back"},
    KnownButton{"x", QT_TRANSLATE_NOOP("Buttons", "X"), "key.mark"},
    KnownButton{"y", QT_TRANSLATE_NOOP("Buttons", "Y"), "key.chord"},
    KnownButton{"start", QT_TRANSLATE_NOOP("Buttons", "Start"), "app.menu"},
    KnownButton{"back", QT_TRANSLATE_NOOP("Buttons", "Select"), "game.pause"},
    KnownButton{"guide", QT_TRANSLATE_NOOP("Buttons", "Guide"), ""},
    KnownButton{"leftshoulder", QT_TRANSLATE_NOOP("Buttons", "Left shoulder"), "edit.undo"},
    KnownButton{"rightshoulder", QT_TRANSLATE_NOOP("Buttons", "Right shoulder"), "edit.redo"},
    KnownButton{"lefttrigger", QT_TRANSLATE_NOOP("Buttons", "Left trigger"), "view.zoomOut"},
    KnownButton{"righttrigger", QT_TRANSLATE_NOOP("Buttons", "Right trigger"), "view.zoomIn"},
    KnownButton{"leftstick", QT_TRANSLATE_NOOP("Buttons", "Left stick click"), ""},
    KnownButton{"rightstick", QT_TRANSLATE_NOOP("Buttons", "Right stick click"), ""},
    KnownButton{"dpup", QT_TRANSLATE_NOOP("Buttons", "Pad up"), "key.up"},
    KnownButton{"dpdown", QT_TRANSLATE_NOOP("Buttons", "Pad down"), "key.down"},
    KnownButton{"dpleft", QT_TRANSLATE_NOOP("Buttons", "Pad left"), "key.left"},
    KnownButton{"dpright", QT_TRANSLATE_NOOP("Buttons", "Pad right"), "key.right"},
};

const KnownButton* findButton(const QString& buttonName) {
    const auto found = std::ranges::find_if(
        knownButtons, [&](const KnownButton& known) { return buttonName == known.name; });
    return found == knownButtons.end() ? nullptr : &*found;
}

} // namespace

QString numberedButton(int number) {
    return numberedPrefix + QString::number(number);
}

bool isDirectionButton(const QString& buttonName) {
    return std::ranges::any_of(directionButtons,
                               [&](const char* name) { return buttonName == name; });
}

QString buttonLabel(const QString& buttonName) {
    if (const KnownButton* known = findButton(buttonName)) {
        return QCoreApplication::translate("Buttons", known->label);
    }
    return buttonName.startsWith(numberedPrefix)
               ? QCoreApplication::translate("Buttons", "Button %1")
                     .arg(buttonName.mid(numberedPrefix.size()))
               : buttonName;
}

QString ButtonBindings::commandOf(const QString& buttonName) const {
    if (const auto chosen = rebound(); chosen.contains(buttonName)) {
        return chosen[buttonName];
    }
    if (const KnownButton* known = findButton(buttonName)) {
        return known->command;
    }
    // Adapters differ in which number they give a stick's only button.
    return buttonName.startsWith(numberedPrefix) ? fire : "";
}

QStringList ButtonBindings::buttonsOf(const QString& commandId) const {
    QStringList names;
    for (const KnownButton& known : knownButtons) {
        names << known.name;
    }
    names << rebound().keys();
    names.removeDuplicates();
    names.removeIf([&](const QString& name) { return commandOf(name) != commandId; });
    return names;
}

void ButtonBindings::bind(const QString& buttonName, const QString& commandId) {
    QStringList pairs = preferences_.value(reboundKey).toStringList();
    pairs.removeIf([&](const QString& pair) { return pair.section('=', 0, 0) == buttonName; });
    preferences_.setValue(reboundKey, pairs << buttonName + '=' + commandId);
}

void ButtonBindings::restore() {
    preferences_.setValue(reboundKey, {});
}

QMap<QString, QString> ButtonBindings::rebound() const {
    QMap<QString, QString> commands;
    for (const QString& pair : preferences_.value(reboundKey).toStringList()) {
        commands[pair.section('=', 0, 0)] = pair.section('=', 1);
    }
    return commands;
}

} // namespace flagday::ui
