#include "ui/shell/backup_commands.h"

#include "core/formats/files.h"
#include "core/storage/library/drafts.h"
#include "core/storage/sql/database.h"
#include "core/storage/sql/tables.h"
#include "ui/kit/files/file_chooser.h"
#include "ui/pages/home_page.h"
#include "ui/play/live/par_tracker.h"
#include "ui/wording/errors/store_problems.h"

#include <QCoreApplication>
#include <QTemporaryDir>

namespace flagday::ui {

namespace {

struct BackupCommands {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::BackupCommands)
};

void chooseBackupFile(Context& context, const QString& title, const QString& suggestedName,
                      void (*chosen)(Context&, const QString&)) {
    chooseFile(context, {title,
                         BackupCommands::tr("Flag Day backups"),
                         {'*' + storage::backupSuffix},
                         suggestedName,
                         std::bind_front(chosen, std::ref(context))});
}

void backUpTo(Context& context, const QString& path) {
    context.preferences.save();
    const auto error = context.store.database.backUpTo(path);
    reportSaving(context.stage, path,
                 error ? std::optional(formats::WriteError{wording::describe(*error)})
                       : std::nullopt);
}

/// One by one, so that each takes effect at once.
bool restoreSettings(Preferences& preferences, const QByteArray& text) {
    const QTemporaryDir folder;
    if (!folder.isValid() || formats::writeFile(folder.filePath("settings.ini"), text)) {
        return false;
    }
    const Preferences restored(folder.path());
    // These describe the computer and not the player.
    QStringList kept{"files/", "window/geometry", "window/layout"};
    // Whoever is choosing by switch or by dwell might have no other way to turn it on again.
    const bool scanning = preferences.get(setting::oneSwitch);
    if ((scanning && !restored.get(setting::oneSwitch)) ||
        (preferences.dwelling() && !restored.dwelling())) {
        kept << "switch/"
             << "dwell/";
    }
    for (const QString& key : preferences.keys() + restored.keys()) {
        if (std::ranges::none_of(kept,
                                 [&](const QString& start) { return key.startsWith(start); })) {
            preferences.setValue(key, restored.value(key));
        }
    }
    preferences.save();
    return true;
}

void restoreBackup(Context& context, const storage::Backup& backup) {
    context.preferences.save();
    if (const auto error = context.store.database.restore(backup)) {
        context.stage.tell(BackupCommands::tr("Nothing was restored"), wording::describe(*error));
        return;
    }
    // A draft that was open when the backup was made is not the sign of a crash.
    context.store.drafts.takeRecovered();
    const bool withSettings = restoreSettings(context.preferences, backup.settings);
    // Recovery from damage starts from the newest backup, which must be of what is here now.
    context.store.database.backUp();
    context.commands.relabel();
    context.stage.open(new HomePage(context));
    rateStoredWins(context);
    context.stage.tell(
        withSettings ? BackupCommands::tr("The backup was restored")
                     : BackupCommands::tr("All but the settings was restored"),
        BackupCommands::tr("What it replaced is kept, and File > Restore offers it."));
}

void offerToRestore(Context& context, const QString& path) {
    const auto backup = storage::readBackup(path);
    if (!backup) {
        context.stage.tell(BackupCommands::tr("Nothing was restored"),
                           wording::describe(backup.error()));
        return;
    }
    storage::Holdings present;
    context.store.database.read(
        [&](storage::Connection& sql) { present = storage::holdingsOf(sql); });
    auto* prompt =
        new Prompt(BackupCommands::tr("Replace everything with this backup?"),
                   BackupCommands::tr("The backup of %1 holds %2.\n\nIt will replace your settings "
                                      "and all that is here now: %3. Those are backed up first.")
                       .arg(QLocale().toString(backup->date, QLocale::ShortFormat),
                            wording::describe(storage::holdingsOf(*backup->tables)),
                            wording::describe(present)));
    prompt->setObjectName("restore");
    prompt->addCancel();
    // No page may stay open on rows that are about to go.
    prompt->addAnswer(BackupCommands::tr("Restore"), [&context, chosen = *backup] {
        context.stage.goHome([&context, chosen] { restoreBackup(context, chosen); });
    });
    context.stage.ask(prompt);
}

void askForBackup(Context& context) {
    const QString title = BackupCommands::tr("Restore a backup");
    const auto askForFile = [&context, title] {
        chooseBackupFile(context, title, {}, offerToRestore);
    };
    const auto kept = storage::keptBackups(context.store.database.folder());
    if (kept.empty()) {
        askForFile();
        return;
    }
    auto* prompt =
        new Prompt(title, BackupCommands::tr("Choose a file, or one of these automatic backups."));
    prompt->setObjectName("backups");
    for (const storage::KeptBackup& backup : kept) {
        prompt->body()->addWidget(
            makeButton(wording::describe(backup), [&context, prompt, path = backup.path] {
                emit prompt->closeRequested();
                offerToRestore(context, path);
            }));
    }
    prompt->addAnswer(BackupCommands::tr("A file…"), askForFile);
    prompt->addCancel();
    context.stage.ask(prompt);
}

} // namespace

void addBackupCommands(Context& context) {
    context.commands.add(
        {"file.backUp", QT_TRANSLATE_NOOP("Commands", "Back &up…"), Menu::File, 70}, {[&context] {
            chooseBackupFile(context, BackupCommands::tr("Back up everything"),
                             "flagday-" + context.time.today().toString(Qt::ISODate) +
                                 storage::backupSuffix,
                             backUpTo);
        }});
    context.commands.add(
        {"file.restore", QT_TRANSLATE_NOOP("Commands", "&Restore…"), Menu::File, 70},
        {[&context] { askForBackup(context); }});
}

} // namespace flagday::ui
