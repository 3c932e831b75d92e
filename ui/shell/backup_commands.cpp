#include "ui/shell/backup_commands.h"

#include "core/formats/files.h"
#include "core/storage/players/player_backups.h"
#include "core/storage/sql/database.h"
#include "ui/kit/files/file_chooser.h"
#include "ui/kit/players.h"
#include "ui/shell/restoring.h"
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

/// The removed ones too, or their removal could not be undone after a restore.
std::optional<storage::BackupError> backUpPlayers(Context& context, const QString& path) {
    const QTemporaryDir scratch;
    if (!scratch.isValid()) {
        return storage::BackupError{storage::BackupError::Code::CannotWrite, QDir::tempPath(),
                                    scratch.errorString()};
    }
    std::vector<storage::BackupPart> parts;
    std::optional<storage::BackupError> error;
    for (const storage::PlayerEntry& player : context.players.roster().all()) {
        parts.push_back({player, scratch.filePath(QString::number(player.id))});
        useStoreOf(context, player, [&](storage::Store& store) {
            error = store.database.backUpTo(parts.back().path);
        });
        if (error) {
            return error;
        }
    }
    return storage::joinBackups(parts, path);
}

void backUpTo(Context& context, const QString& path) {
    context.preferences.save();
    const auto error = context.players.roster().all().size() > 1
                           ? backUpPlayers(context, path)
                           : context.store.database.backUpTo(path);
    reportSaving(context.stage, path,
                 error ? std::optional(formats::WriteError{wording::describe(*error)})
                       : std::nullopt);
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
