#include "ui/shell/carers_lock.h"

#include "ui/kit/commands/command_ids.h"
#include "ui/kit/controls/widgets.h"
#include "ui/kit/stage/trial_prompt.h"

#include <QBoxLayout>
#include <QPushButton>

namespace flagday::ui {
namespace {

struct CarersLock {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::CarersLock)
};

constexpr const char* lockPromptName = "lock";

bool isForCarers(const CommandTable::Entry& entry) {
    constexpr std::array<std::string_view, 6> ids{command::settings, "scan.settings",
                                                  command::players,  "file.backUp",
                                                  "file.restore",    "app.quit"};
    // Each toggle of the View menu is a setting, and two of them are the ways of playing.
    return std::ranges::count(ids, entry.spec.id) > 0 ||
           (entry.spec.menu == Menu::View && entry.everywhere.checked);
}

/// Only the keys can lock, which shows that they are there to unlock with.
void askForLockKeys(Context& context) {
    const CommandTable& commands = context.commands;
    auto* prompt = new Prompt(
        CarersLock::tr("Lock Flag Day?"),
        commands.find(command::lock)->keys.isEmpty()
            ? CarersLock::tr("The lock has no keys. Give it some under Keys and gamepad.")
            : CarersLock::tr("Press %1 now to lock it. The same keys unlock it.")
                  .arg(commands.keyName(command::lock)));
    prompt->setObjectName(lockPromptName);
    prompt->addCancel();
    context.stage.ask(prompt);
}

void turnLock(Context& context) {
    Stage& stage = context.stage;
    Preferences& preferences = context.preferences;
    if (qobject_cast<TrialPrompt*>(stage.surface()) != nullptr) {
        return;
    }
    if (preferences.get(setting::locked)) {
        preferences.set(setting::locked, false);
        stage.notify(CarersLock::tr("Flag Day is unlocked."));
    } else if (stage.surface()->objectName() != lockPromptName) {
        askForLockKeys(context);
    } else {
        stage.goHome([&context, &preferences] {
            // A mouse that was lent goes back, because F8 is about to be hidden.
            preferences.setForNow(setting::oneSwitch, std::nullopt);
            preferences.set(setting::locked, true);
            sayLocked(context);
        });
    }
}

} // namespace

void addCarersLock(Context& context) {
    const auto locked = [&context] { return context.preferences.get(setting::locked); };
    context.commands.add({.id = command::lock,
                          .text = QT_TRANSLATE_NOOP("Commands", "Lock or unlock"),
                          .keys = "Ctrl+Shift+L"},
                         {.run = [&context] { turnLock(context); }, .checked = locked});
    context.commands.hideWhen(
        [locked](const CommandTable::Entry& entry) { return isForCarers(entry) && locked(); });
}

void addLockRows(Context& context, SettingRows& rows) {
    rows.column()->addWidget(
        makeButton(CarersLock::tr("Lock…"), [&context] { askForLockKeys(context); }));
    rows.note(CarersLock::tr("The lock hides the settings, quitting, deleting, and changes "
                             "of player or of the way of playing. %1 unlocks it.")
                  .arg(context.commands.keyName(command::lock)));
}

void sayLocked(Context& context) {
    context.stage.notify(CarersLock::tr("Flag Day is locked. %1 unlocks it.")
                             .arg(context.commands.keyName(command::lock)));
}

} // namespace flagday::ui
