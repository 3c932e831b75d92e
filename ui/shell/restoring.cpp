#include "ui/shell/restoring.h"

#include "core/formats/files.h"
#include "core/storage/library/drafts.h"
#include "core/storage/players/player_backups.h"
#include "core/storage/sql/database.h"
#include "core/storage/sql/tables.h"
#include "core/storage/store.h"
#include "ui/kit/players.h"
#include "ui/kit/ways_of_playing.h"
#include "ui/play/live/par_tracker.h"
#include "ui/shell/home.h"
#include "ui/wording/errors/store_problems.h"

#include <QTemporaryDir>

namespace flagday::ui {
namespace {

struct Restoring {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::BackupCommands)
};

/// One by one, so that each takes effect at once. `byThemselves` is for the player at the window.
bool restoreSettings(Preferences& preferences, const QByteArray& text, bool byThemselves) {
    const QTemporaryDir folder;
    if (!folder.isValid() || formats::writeFile(folder.filePath("settings.ini"), text)) {
        return false;
    }
    const Preferences restored(folder.path());
    // These describe the computer and not the player.
    QStringList kept{"files/", "window/geometry", "window/layout"};
    // Whoever plays by switch or by dwell might have no other way to turn it on again.
    const Access way = storedWay(preferences);
    if (way != Access::Direct && storedWay(restored) != way) {
        kept << "switch/"
             << "dwell/";
    }
    if (byThemselves) {
        kept << setting::locked.key;
        if (preferences.get(setting::oneSwitch) || preferences.dwelling()) {
            kept << setting::firstStep.key;
        }
    }
    for (const QString& key : preferences.keys() + restored.keys()) {
        const bool same = preferences.value(key) == restored.value(key);
        if (!same && std::ranges::none_of(
                         kept, [&](const QString& start) { return key.startsWith(start); })) {
            preferences.setValue(key, restored.value(key));
        }
    }
    preferences.save();
    return true;
}

struct Restored {
    bool anything = false;
    bool allSettings = true;
    QStringList faults;
};

void restorePlayer(Context& context, const storage::PlayerEntry& player,
                   const storage::Backup& backup, Restored& restored) {
    useStoreOf(context, player, [&](storage::Store& store) {
        if (const auto error = store.database.restore(backup)) {
            restored.faults << (context.players.others().empty()
                                    ? wording::describe(*error)
                                    : Restoring::tr("%1: %2").arg(Players::nameOf(player),
                                                                  wording::describe(*error)));
            return;
        }
        restored.anything = true;
        // A draft that was open when the backup was made is not the sign of a crash.
        store.drafts.takeRecovered();
        if (&store == &context.store) {
            restored.allSettings &= restoreSettings(context.preferences, backup.settings, true);
        } else {
            Preferences theirs(store.database.folder());
            restored.allSettings &= restoreSettings(theirs, backup.settings, false);
        }
        // Recovery from damage starts from the newest backup, which must be of what is here now.
        store.database.backUp();
    });
}

void restorePlayers(Context& context, const std::vector<storage::PlayerBackup>& backups,
                    Restored& restored) {
    storage::Roster& roster = context.players.roster();
    const auto matches = storage::matchPlayers(backups, roster);
    for (std::size_t index = 0; index < backups.size(); ++index) {
        storage::PlayerEntry player = backups[index].player;
        const auto id = matches[index] ? *matches[index] : roster.add(player.name, player.picture);
        std::optional<storage::RosterError> error = id ? std::nullopt : std::optional(id.error());
        if (id) {
            player.id = *id;
            player.name = player.name.isEmpty() ? roster.at(*id).name : player.name;
            // Nobody who is here goes out of sight.
            player.removed &= !matches[index] || roster.at(*id).removed;
            error = roster.update(player);
            restorePlayer(context, roster.at(*id), backups[index].backup, restored);
        }
        if (error) {
            restored.faults << Restoring::tr("%1: %2").arg(Players::nameOf(player),
                                                           Players::describe(*error));
        }
    }
    emit context.players.changed();
}

void restoreBackup(Context& context, const storage::Backup& backup,
                   const std::vector<storage::PlayerBackup>& players) {
    context.preferences.save();
    Restored restored;
    players.empty() ? restorePlayer(context, context.players.current(), backup, restored)
                    : restorePlayers(context, players, restored);
    if (!restored.anything) {
        context.stage.tell(Restoring::tr("Nothing was restored"), restored.faults.join('\n'));
        return;
    }
    context.commands.relabel();
    openHome(context);
    rateStoredWins(context);
    const QString title =
        !restored.faults.isEmpty() ? Restoring::tr("Not every player was restored")
        : restored.allSettings     ? Restoring::tr("The backup was restored")
                                   : Restoring::tr("All but the settings was restored");
    restored.faults << Restoring::tr("What it replaced is kept, and File > Restore offers it.");
    context.stage.tell(title, restored.faults.join('\n'));
}

Prompt* askAboutOnePlayer(Context& context, const storage::Backup& backup, const QString& date) {
    storage::Holdings present;
    context.store.database.read(
        [&](storage::Connection& sql) { present = storage::holdingsOf(sql); });
    return new Prompt(context.players.others().empty()
                          ? Restoring::tr("Replace everything with this backup?")
                          : Restoring::tr("Replace everything of %1 with this backup?")
                                .arg(Players::nameOf(context.players.current())),
                      Restoring::tr("The backup of %1 holds %2.\n\nIt will replace your settings "
                                    "and all that is here now: %3. Those are backed up first.")
                          .arg(date, wording::describe(storage::holdingsOf(*backup.tables)),
                               wording::describe(present)));
}

Prompt* askAboutPlayers(Context& context, const std::vector<storage::PlayerBackup>& players,
                        const QString& date) {
    const storage::Roster& roster = context.players.roster();
    const auto matches = storage::matchPlayers(players, roster);
    QStringList lines{Restoring::tr("The backup of %1 holds %n player(s).", nullptr,
                                    static_cast<int>(players.size()))
                          .arg(date)};
    for (std::size_t index = 0; index < players.size(); ++index) {
        const QString name = Players::nameOf(players[index].player);
        const QString holdings =
            wording::describe(storage::holdingsOf(*players[index].backup.tables));
        lines << (matches[index]
                      ? Restoring::tr("%1, in place of %2 here: %3.")
                            .arg(name, Players::nameOf(roster.at(*matches[index])), holdings)
                      : Restoring::tr("%1, who is new here: %2.").arg(name, holdings));
    }
    lines << Restoring::tr(
        "Whatever is replaced is backed up first, and other players stay as they are.");
    return new Prompt(Restoring::tr("Restore these players?"), lines.join("\n\n"), 40);
}

} // namespace

void offerToRestore(Context& context, const QString& path) {
    const auto backup = storage::readBackup(path);
    const auto players = backup ? storage::readPlayerBackups(path, *backup) : backup.error();
    if (!players) {
        context.stage.tell(Restoring::tr("Nothing was restored"),
                           wording::describe(players.error()));
        return;
    }
    const QString date = QLocale().toString(backup->date, QLocale::ShortFormat);
    Prompt* prompt = players->empty() ? askAboutOnePlayer(context, *backup, date)
                                      : askAboutPlayers(context, *players, date);
    prompt->setObjectName("restore");
    prompt->addCancel();
    // No page may stay open on rows that are about to go.
    prompt->addAnswer(Restoring::tr("Restore"), [&context, whole = *backup, each = *players] {
        context.stage.goHome([&context, whole, each] { restoreBackup(context, whole, each); });
    });
    context.stage.ask(prompt);
}

} // namespace flagday::ui
