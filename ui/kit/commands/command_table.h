#pragma once

#include "core/input/action.h"
#include "ui/art/sprite.h"
#include "ui/kit/preferences.h"

#include <QAction>

#include <functional>
#include <vector>

namespace flagday::ui {

/// In the menu bar, Level, Tools and Television are submenus of the menu before them.
enum class Menu : std::uint8_t {
    None,
    File,
    Game,
    Level,
    Edit,
    Tools,
    Share,
    View,
    Television,
    Help
};

constexpr bool isSubmenu(Menu menu) {
    return menu == Menu::Level || menu == Menu::Tools || menu == Menu::Television;
}

struct CommandSpec {

    /// Stable: rebound keys are stored under it.
    const char* id;
    /// QT_TRANSLATE_NOOP("Commands", ...)
    const char* text;
    Menu menu = Menu::None;
    /// Orders a menu, with a separator wherever it changes.
    int section = 0;
    /// Default keys, as QKeySequence::listFromString reads them: "Ctrl+N; F2".
    const char* keys = "";
    /// A command with an icon is on the toolbar too, and is always shown, so that no icon moves.
    /// Any other is shown only on the pages that can carry it out.
    Sprite icon;
    /// For the keys that stand in for a joystick: what they send in place of a Command.
    std::optional<Action> action;
};

struct CommandHandler {
    std::function<void()> run;
    /// If this is empty, the answer is always yes.
    std::function<bool()> enabled;
    /// Only a command that is a toggle has this.
    std::function<bool()> checked;

    /// If it is set, this gives the command's present name in place of its usual one.
    std::function<QString()> text;

    bool ready() const { return run && (!enabled || enabled()); }
};

/// Every command and key of the program. The menu bar, the toolbar, the shortcuts, the joystick
/// menu and the key settings are all made from it.
class CommandTable : public QObject {
    Q_OBJECT

public:
    struct Entry {
        CommandSpec spec;
        /// This handler runs on every page that does not offer the command itself.
        CommandHandler everywhere;
        QAction* action;
        QList<QKeySequence> keys;
        /// The player chose these keys.
        bool rebound = false;
    };

    explicit CommandTable(Preferences& preferences) : preferences_(preferences) {}

    void add(const CommandSpec& spec, CommandHandler everywhere = {});
    /// A command that goes on while its key is held.
    void addRepeating(const CommandSpec& spec);
    void addToggle(const CommandSpec& spec, ToggleSetting setting);

    /// A command that this accepts is out of sight and does nothing, on any page.
    void hideWhen(std::function<bool(const Entry&)> hidden) { hidden_ = std::move(hidden); }
    bool isHidden(const Entry& entry) const { return hidden_ && hidden_(entry); }

    /// In the order of the menus.
    const std::vector<Entry>& entries() const { return entries_; }
    const Entry* find(std::string_view id) const;

    /// The first key of a command as it is written on the keyboard, for hints.
    QString keyName(std::string_view id) const;
    const Entry* boundTo(const QKeySequence& key) const;
    /// Makes `key` the command's only key, and takes it from whatever had it.
    void rebind(std::string_view id, const QKeySequence& key);
    void restoreKeys();

    /// Brings texts and shortcuts up to date, after a change of language or keys.
    void relabel();

    /// An empty text gives a command its own back.
    static void rename(const Entry& entry, const QString& text);

    static QString titleOf(Menu menu);
    static QString textOf(const CommandSpec& spec);

signals:
    void triggered(const flagday::Command& command);

private:
    void bind(Entry& entry) const;
    static void label(const Entry& entry, const QString& text = {});

    Preferences& preferences_;
    std::vector<Entry> entries_;
    std::function<bool(const Entry&)> hidden_;
};

/// A menu text without its mnemonic and its ellipsis.
QString plainText(QString menuText);

} // namespace flagday::ui
