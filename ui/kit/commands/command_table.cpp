#include "ui/kit/commands/command_table.h"

#include "ui/art/icons.h"

#include <QCoreApplication>

namespace flagday::ui {
namespace {

QString keysKey(const CommandSpec& spec) {
    return QString("keys/") + spec.id;
}

} // namespace

void CommandTable::add(const CommandSpec& spec, CommandHandler everywhere) {
    auto* action = new QAction(this);
    action->setObjectName(spec.id);
    action->setIcon(icons::icon(spec.icon));
    action->setIconVisibleInMenu(false);
    action->setAutoRepeat(false);
    connect(action, &QAction::triggered, this, [this, id = spec.id] { emit triggered({id}); });

    const auto place = [](const Entry& entry) {
        return std::pair(entry.spec.menu, entry.spec.section);
    };
    Entry entry{spec, std::move(everywhere), action};
    bind(entry);
    entries_.insert(std::ranges::upper_bound(entries_, place(entry), {}, place), entry);
}

void CommandTable::addRepeating(const CommandSpec& spec) {
    add(spec);
    find(spec.id)->action->setAutoRepeat(true);
}

void CommandTable::addToggle(const CommandSpec& spec, ToggleSetting setting) {
    add(spec, {.run = [this, setting] { preferences_.set(setting, !preferences_.get(setting)); },
               .checked = [this, setting] { return preferences_.get(setting); }});
}

const CommandTable::Entry* CommandTable::find(std::string_view id) const {
    const auto found =
        std::ranges::find_if(entries_, [&](const Entry& entry) { return entry.spec.id == id; });
    return found == entries_.end() ? nullptr : &*found;
}

QString CommandTable::keyName(std::string_view id) const {
    const QList<QKeySequence>& keys = find(id)->keys;
    return keys.isEmpty() ? tr("No key") : keys.first().toString(QKeySequence::NativeText);
}

const CommandTable::Entry* CommandTable::boundTo(const QKeySequence& key) const {
    // A later release may give another command a default that the player has already taken.
    const Entry* found = nullptr;
    for (const Entry& entry : entries_) {
        if (entry.keys.contains(key) && (found == nullptr || entry.rebound)) {
            found = &entry;
        }
    }
    return found;
}

void CommandTable::rebind(std::string_view id, const QKeySequence& key) {
    for (const Entry& entry : entries_) {
        QList<QKeySequence> keys = entry.keys;
        if (entry.spec.id == id) {
            preferences_.setValue(keysKey(entry.spec), key.toString());
        } else if (keys.removeAll(key) > 0) {
            // An empty list gives a null string, which would be stored as no choice at all.
            preferences_.setValue(keysKey(entry.spec), QKeySequence::listToString(keys) + "");
        }
    }
    relabel();
}

void CommandTable::restoreKeys() {
    for (const Entry& entry : entries_) {
        preferences_.setValue(keysKey(entry.spec), {});
    }
    relabel();
}

void CommandTable::relabel() {
    for (Entry& entry : entries_) {
        bind(entry);
    }
}

void CommandTable::rename(const Entry& entry, const QString& text) {
    if (entry.action->data().toString() != text) {
        label(entry, text);
    }
}

void CommandTable::bind(Entry& entry) const {
    const QVariant stored = preferences_.value(keysKey(entry.spec));
    entry.rebound = stored.isValid();
    entry.keys =
        QKeySequence::listFromString(entry.rebound ? stored.toString() : QString(entry.spec.keys));
    entry.keys.removeAll(QKeySequence());
    if (!entry.spec.action) {
        entry.action->setShortcuts(entry.keys);
    }
    label(entry);
}

void CommandTable::label(const Entry& entry, const QString& text) {
    entry.action->setData(text);
    entry.action->setText(text.isEmpty() ? textOf(entry.spec) : text);
    const QString name = plainText(entry.action->text());
    const QString key = entry.action->shortcut().toString(QKeySequence::NativeText);
    entry.action->setToolTip(key.isEmpty() ? name : QString("%1 (%2)").arg(name, key));
}

QString CommandTable::titleOf(Menu menu) {
    switch (menu) {
    case Menu::None: return tr("Playing");
    case Menu::File: return tr("&File");
    case Menu::Game: return tr("&Game");
    case Menu::Level: return tr("Levels");
    case Menu::Edit: return tr("&Edit");
    case Menu::Tools: return tr("Tools");
    case Menu::Television: return tr("Television");
    case Menu::Share: return tr("&Share");
    case Menu::View: return tr("&View");
    case Menu::Help: return tr("&Help");
    }
    return {};
}

QString CommandTable::textOf(const CommandSpec& spec) {
    return QCoreApplication::translate("Commands", spec.text);
}

QString plainText(QString menuText) {
    return menuText.remove('&').remove(u'…');
}

} // namespace flagday::ui
