#include "core/storage/backup/backups.h"

#include "core/formats/files.h"
#include "core/storage/sql/fields.h"
#include "core/storage/sql/schema.h"
#include "core/storage/sql/tables.h"

#include <QDir>
#include <QTemporaryDir>

namespace flagday::storage {

namespace {

/// "FDbk", as the `application_id`.
constexpr int backupMark = 0x4644626b;
constexpr int backupFormat = 1;

constexpr int keptForEachOccasion = 3;
constexpr std::array occasionNames{"routine", "before-upgrade", "before-restore"};
constexpr QStringView dateInName{u"yyyy-MM-dd-HHmmsszzz"};

/// SQLite's own table keeps the id of a deleted board from being given to a new one. It comes last,
/// because filling the others writes to it.
QStringList tablesWithSequence(Connection& sql) {
    return tablesOf(sql) << "sqlite_sequence";
}

QString backupFolderIn(const QString& dataFolder) {
    return QDir(dataFolder).absoluteFilePath("backups");
}

QByteArray wholeFile(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Looks at all but the rows, and gives the date and the settings.
Result<Backup, BackupError::Code> checkBackup(Connection& file, int version) {
    using enum BackupError::Code;
    // The header is read even if the file has been cut short.
    file.query("PRAGMA writable_schema = ON");
    if (file.value("PRAGMA application_id") != backupMark) {
        return NotABackup;
    }
    file.query("PRAGMA writable_schema = RESET");
    // A view could take for ever to read.
    if (file.value("SELECT count(*) FROM sqlite_master WHERE type = 'view'") != 0) {
        return DamagedBackup;
    }
    if (file.value("SELECT format FROM backup").toInt() > backupFormatOfPlayers ||
        versionOf(file) > version) {
        return NewerBackup;
    }
    checkPages(file);
    const Rows about = file.query("SELECT made_at, settings FROM backup");
    if (about.size() != 1 || versionOf(file) < 1) {
        return DamagedBackup;
    }
    return Backup{{}, dateIn(about[0][0]), about[0][1].toByteArray()};
}

} // namespace

Result<Backup, BackupError> readBackup(const QString& path, int version) {
    if (QFile file(path); !file.open(QIODevice::ReadOnly)) {
        return BackupError{BackupError::Code::CannotRead, path, file.errorString()};
    }
    const QString uri = immutableUriOf(QFileInfo(path).absoluteFilePath());
    Connection file(uri);
    auto backup = checkBackup(file, version);
    if (!backup) {
        return BackupError{backup.error(), path};
    }
    // With no name, SQLite makes a temporary database.
    backup->tables = std::make_shared<Connection>("file:");
    Connection& copy = *backup->tables;
    upgradeSchema(copy, versionOf(file));
    copy.query("ATTACH ? AS file", {uri});
    for (const QString& table : tablesWithSequence(copy)) {
        copy.query("DELETE FROM main." + table);
        copy.query(QString("INSERT INTO main.%1 SELECT * FROM file.%1").arg(table));
    }
    copy.query("DETACH file");
    copy.query("PRAGMA foreign_keys = ON");
    upgradeSchema(copy, version);
    const bool joined = copy.query("PRAGMA foreign_key_check").empty();
    const auto failure = copy.takeFailure();
    if (failure == Problem::Code::Full) {
        return BackupError{BackupError::Code::CannotWrite, QDir::tempPath()};
    }
    if (failure || !joined) {
        return BackupError{BackupError::Code::DamagedBackup, path};
    }
    return *std::move(backup);
}

Result<Backup, BackupError> readBackup(const QString& path) {
    return readBackup(path, schemaVersion);
}

std::optional<BackupError> writeBackup(Connection& sql, const QString& dataFolder,
                                       const QString& path, const Connection::Work& amend) {
    using enum BackupError::Code;
    // A backup of damage must not take the place of a sound one.
    if (const auto failure = sql.transact("BEGIN", checkPages)) {
        return BackupError{failure == Problem::Code::Damaged ? DamagedDatabase
                                                             : DatabaseOutOfOrder};
    }
    const QTemporaryDir scratch;
    if (!scratch.isValid()) {
        return BackupError{CannotWrite, QDir::tempPath(), scratch.errorString()};
    }
    const QString draft = QFileInfo(scratch.filePath("backup")).absoluteFilePath();
    sql.query("VACUUM INTO ?", {uriOf(draft, "rwc")});
    auto failure = sql.takeFailure();
    if (!failure) {
        Connection copy(uriOf(draft, "rw"));
        copy.query("PRAGMA synchronous = OFF");
        copy.query("PRAGMA foreign_keys = ON");
        if (amend) {
            amend(copy);
        }
        copy.query(QString("PRAGMA application_id = %1").arg(backupMark));
        // The database may itself be a backup that was copied into place.
        copy.query("DROP TABLE IF EXISTS backup");
        copy.query("DROP TABLE IF EXISTS backup_players");
        copy.query("CREATE TABLE backup (format INTEGER, made_at INTEGER, settings TEXT)");
        copy.query("INSERT INTO backup VALUES (?, ?, ?)",
                   {backupFormat, QDateTime::currentMSecsSinceEpoch(),
                    QString::fromUtf8(wholeFile(QDir(dataFolder).filePath("settings.ini")))});
        failure = copy.takeFailure();
    }
    const QByteArray bytes = wholeFile(draft);
    if (failure || bytes.size() != QFileInfo(draft).size()) {
        return BackupError{failure == Problem::Code::Damaged ? DamagedDatabase : CannotWrite,
                           QDir::tempPath()};
    }
    if (const auto error = formats::writeFile(path, bytes)) {
        return BackupError{CannotWrite, path, error->reason};
    }
    return std::nullopt;
}

void replaceTables(Connection& sql, const Backup& backup) {
    const QStringList tables = tablesWithSequence(*backup.tables);
    sql.query("PRAGMA defer_foreign_keys = ON");
    std::for_each(tables.rbegin(), tables.rend(),
                  [&](const QString& table) { sql.query("DELETE FROM " + table); });
    for (const QString& table : tables) {
        if (table == tables.last()) {
            sql.query("DELETE FROM " + table);
        }
        for (const Row& row : backup.tables->query("SELECT * FROM " + table)) {
            insertRow(sql, table, row);
        }
    }
    if (backup.tables->takeFailure()) {
        sql.fail(Problem::Code::Failed);
    }
}

std::vector<KeptBackup> keptBackups(const QString& dataFolder) {
    std::vector<KeptBackup> kept;
    for (const QFileInfo& file :
         QDir(backupFolderIn(dataFolder))
             .entryInfoList({'*' + backupSuffix}, QDir::Files, QDir::Name | QDir::Reversed)) {
        // The date is in the name, and in UTC, so that copying the folder keeps the order.
        const QString name = file.completeBaseName();
        const QDateTime date =
            QDateTime::fromString(name.left(dateInName.size()) + 'Z', dateInName.toString() + 't');
        const auto* occasion =
            std::ranges::find(occasionNames, name.mid(dateInName.size() + 1).toStdString());
        if (date.isValid() && occasion != occasionNames.end()) {
            kept.push_back({file.filePath(), date.toLocalTime(),
                            static_cast<KeptBackup::Occasion>(occasion - occasionNames.begin())});
        }
    }
    return kept;
}

std::optional<BackupError> keepBackup(Connection& sql, const QString& dataFolder,
                                      KeptBackup::Occasion occasion) {
    const std::vector<KeptBackup> earlier = keptBackups(dataFolder);
    const QDateTime now = QDateTime::currentDateTime();
    const QDir folder(backupFolderIn(dataFolder));
    const QString path =
        folder.filePath(now.toUTC().toString(dateInName) + '-' +
                        occasionNames.at(static_cast<std::size_t>(occasion)) + backupSuffix);
    folder.mkpath(".");
    if (auto error = writeBackup(sql, dataFolder, path)) {
        return error;
    }
    int count = 1;
    for (const KeptBackup& old : earlier) {
        if (old.occasion != occasion || old.path == path) {
            continue;
        }
        // One that a wrong clock dated in the future would pass for the newest.
        const bool superseded =
            occasion == KeptBackup::Occasion::Routine && old.date.date() >= now.date();
        if (superseded || ++count > keptForEachOccasion) {
            QFile::remove(old.path);
        }
    }
    return std::nullopt;
}

} // namespace flagday::storage
