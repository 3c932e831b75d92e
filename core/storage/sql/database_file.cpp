#include "core/storage/sql/database_file.h"

#include "core/storage/backup/backups.h"
#include "core/storage/backup/recovery.h"
#include "core/storage/sql/schema.h"
#include "core/storage/sql/tables.h"
#include "core/storage/sql/write_ahead_log.h"

#include <QDir>
#include <QStorageInfo>

namespace flagday::storage {

namespace {

using Code = Problem::Code;
using Opened = Result<std::unique_ptr<Connection>, Code>;

constexpr std::array companionEndings{"-wal", "-shm", "-journal"};

/// `pattern` has a place for a number.
QString freeNameBeside(const QString& path, const QString& pattern) {
    for (int number = 1;; ++number) {
        const QString name = QFileInfo(path).dir().filePath(pattern.arg(number));
        if (!QFile::exists(name)) {
            return name;
        }
    }
}

/// Fills a file under another name, so that the real one is never seen empty or half made.
std::optional<Code> build(const QString& draftPath, const Connection::Work& fill) {
    QFile::remove(draftPath);
    std::optional<Code> failure;
    {
        Connection connection(uriOf(draftPath, "rwc"));
        connection.query("PRAGMA journal_mode = MEMORY");
        fill(connection);
        failure = connection.takeFailure();
    }
    if (failure) {
        QFile::remove(draftPath);
    }
    return failure;
}

std::optional<Code> putInPlace(const QString& draftPath, const QString& path) {
    // SQLite would take an earlier file's log for this one's.
    for (const char* ending : companionEndings) {
        QFile::remove(path + ending);
    }
    return QDir().rename(draftPath, path) ? std::nullopt : std::optional(Code::Failed);
}

std::optional<Code> create(const QString& path) {
    if (!QDir().mkpath(QFileInfo(path).path())) {
        return Code::ReadOnly;
    }
    const auto failure = build(path + ".new", [](Connection& sql) { upgradeSchema(sql); });
    return failure ? failure : putInPlace(path + ".new", path);
}

std::optional<Code> backUpAndUpgrade(Connection& sql, const QString& path) {
    if (versionOf(sql) > 0) {
        // An upgrade is all or nothing, so a folder that takes no backups need not stop all saving.
        const auto error =
            keepBackup(sql, QFileInfo(path).path(), KeptBackup::Occasion::BeforeUpgrade);
        if (error && error->code == BackupError::Code::DamagedDatabase) {
            return Code::Damaged;
        }
    }
    beginLog(sql);
    upgradeSchema(sql);
    return sql.takeFailure();
}

enum class Journal : std::uint8_t { WriteAhead, Rollback };

/// A write-ahead log needs shared memory, which a network drive may only pretend to give.
bool isOnNetwork(const QString& path) {
    if (path.startsWith("//")) {
        return true;
    }
    const QStorageInfo drive(path);
    const QByteArray device = drive.device().replace('\\', '/');
    // Windows calls a local drive //?/Volume{...}.
    return (device.startsWith("//") && !device.startsWith("//?/")) ||
           drive.fileSystemType().startsWith("nfs");
}

Opened connectTo(const QString& path, Journal journal) {
    auto connection = std::make_unique<Connection>(uriOf(path, "rw"));
    connection->query("PRAGMA busy_timeout = 0");
    if (journal == Journal::Rollback) {
        // Alone with the file, SQLite can read and leave a write-ahead log without shared memory.
        connection->query("PRAGMA locking_mode = EXCLUSIVE");
    }
    const int version = versionOf(*connection);
    if (version > schemaVersion) {
        return Code::Newer;
    }
    // With a write-ahead log, a commit outlives the program without waiting for the disk.
    connection->query(journal == Journal::WriteAhead ? "PRAGMA journal_mode = WAL"
                                                     : "PRAGMA journal_mode = DELETE");
    connection->query("PRAGMA locking_mode = NORMAL");
    connection->query("PRAGMA synchronous = NORMAL");
    connection->query("PRAGMA foreign_keys = ON");
    connection->query("PRAGMA wal_autocheckpoint = 0");
    auto failure = connection->takeFailure();
    if (!failure && version < schemaVersion) {
        failure = backUpAndUpgrade(*connection, path);
    }
    if (!failure) {
        // A log without its shared memory shows its fault only now. A lock stops nothing yet.
        failure = connection->transact("BEGIN IMMEDIATE", [](Connection&) {});
        if (!failure || failure == Code::Locked) {
            return connection;
        }
    }
    return *failure;
}

/// A check that a lock or the disk keeps from running proves nothing.
bool isDamaged(const QString& path) {
    if (QFileInfo(path).size() == 0) {
        return QFile::exists(path);
    }
    Connection connection(readOnlyUrisOf(path).first());
    checkPages(connection);
    const bool sound = connection.value("PRAGMA integrity_check(1)") == "ok";
    const auto failure = connection.takeFailure();
    return failure ? failure == Code::Damaged : !sound;
}

} // namespace

Result<std::optional<Problem>, Problem::Code> setStrayLogAside(const QString& path) {
    if (!logIsStray(path)) {
        return std::optional<Problem>();
    }
    const Problem problem{Code::StrayLog, freeNameBeside(path, "flagday-stray-%1.wal")};
    if (!QDir().rename(path + "-wal", problem.path)) {
        return Code::ReadOnly;
    }
    QFile::remove(path + "-shm");
    return std::optional(problem);
}

Result<std::unique_ptr<Connection>, Problem::Code> openDatabaseFile(const QString& path) {
    if (const auto failure = QFile::exists(path) ? std::nullopt : create(path)) {
        return *failure;
    }
    // SQLite would take an empty file for a new one, and leave a read-only log beside a read-only
    // one, to outlast its mending.
    if (const QFileInfo file(path); file.size() == 0 || !file.isWritable()) {
        return file.isWritable() ? Code::Damaged : Code::ReadOnly;
    }
    if (isOnNetwork(path)) {
        return connectTo(path, Journal::Rollback);
    }
    Opened opened = connectTo(path, Journal::WriteAhead);
    if (!opened && (opened.error() == Code::Failed || opened.error() == Code::ReadOnly)) {
        // Shared folders of virtual machines and some network drives refuse shared memory.
        if (Opened plain = connectTo(path, Journal::Rollback)) {
            return plain;
        }
    }
    return opened;
}

QStringList readOnlyUrisOf(const QString& path) {
    // A log that a crash left holds the latest scores. An immutable database is read without one,
    // and so needs no room or right to write.
    QStringList uris{immutableUriOf(path)};
    if (QFile::exists(path + "-wal")) {
        uris.prepend(uriOf(path, "ro"));
    }
    return uris;
}

Result<std::optional<Problem>, Problem::Code> replaceDamagedFile(const QString& path) {
    if (!isDamaged(path)) {
        return std::optional<Problem>();
    }
    Problem problem{Code::SetAside, freeNameBeside(path, "flagday-damaged-%1.sqlite")};
    const auto fill = [&](Connection& fresh) {
        Connection damaged(readOnlyUrisOf(path).first());
        problem.recovery = recover(damaged, QFileInfo(path).path(), fresh);
    };
    if (const auto failure = build(path + ".new", fill)) {
        return *failure;
    }
    if (!QDir().rename(path, problem.path)) {
        return Code::Failed;
    }
    for (const char* ending : companionEndings) {
        QDir().rename(path + ending, problem.path + ending);
    }
    if (const auto failure = putInPlace(path + ".new", path)) {
        return *failure;
    }
    return std::optional(problem);
}

} // namespace flagday::storage
