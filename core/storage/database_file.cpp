#include "core/storage/database_file.h"

#include "core/storage/salvage.h"
#include "core/storage/schema.h"

#include <QDir>
#include <QLockFile>
#include <QUrl>

namespace flagday::storage {

namespace {

using Code = Problem::Code;
using Opened = Result<std::unique_ptr<Connection>, Code>;

constexpr std::array companionEndings{"-wal", "-shm", "-journal"};

QString uriOf(const QString& path, const char* mode) {
    return QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded) + "?mode=" + mode;
}

QString freeNameBeside(const QString& path) {
    const QFileInfo file(path);
    for (int number = 1;; ++number) {
        const QString name = file.dir().filePath(
            QString("%1-damaged-%2.%3").arg(file.baseName()).arg(number).arg(file.suffix()));
        if (!QFile::exists(name)) {
            return name;
        }
    }
}

/// Keeps two copies of the app from making or replacing the file at once.
std::optional<Code> take(QLockFile& lock) {
    lock.setStaleLockTime(0);
    if (lock.tryLock()) {
        return std::nullopt;
    }
    switch (lock.error()) {
    case QLockFile::LockFailedError: return Code::Locked;
    case QLockFile::PermissionError: return Code::ReadOnly;
    default: return Code::Failed;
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
    QLockFile lock(path + ".lock");
    if (const auto failure = take(lock); failure || QFile::exists(path)) {
        return failure;
    }
    const auto failure = build(path + ".new", [](Connection& sql) { upgradeSchema(sql); });
    return failure ? failure : putInPlace(path + ".new", path);
}

enum class Journal : std::uint8_t { WriteAhead, Rollback };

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
    if (version < schemaVersion) {
        upgradeSchema(*connection);
    }
    auto failure = connection->takeFailure();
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
    Connection connection(uriOf(path, "rw"));
    const bool sound =
        connection.value("PRAGMA integrity_check(1)") == "ok" &&
        connection.query("SELECT 1 FROM board_records WHERE instr(record, x'00') LIMIT 1").empty();
    const auto failure = connection.takeFailure();
    return failure ? failure == Code::Damaged : !sound;
}

std::optional<QByteArray> bytesOfFile(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? std::optional(file.readAll()) : std::nullopt;
}

} // namespace

Result<std::unique_ptr<Connection>, Problem::Code> openDatabaseFile(const QString& path) {
    if (const auto failure = QFile::exists(path) ? std::nullopt : create(path)) {
        return *failure;
    }
    // SQLite would take an empty file for a new one, and leave a read-only log beside a read-only
    // one, to outlast its mending.
    if (const QFileInfo file(path); file.size() == 0 || !file.isWritable()) {
        return file.isWritable() ? Code::Damaged : Code::ReadOnly;
    }
    Opened opened = connectTo(path, Journal::WriteAhead);
    if (!opened && (opened.error() == Code::Failed || opened.error() == Code::ReadOnly)) {
        // Shared folders of virtual machines and some network homes refuse shared memory.
        if (Opened plain = connectTo(path, Journal::Rollback)) {
            return plain;
        }
    }
    return opened;
}

QStringList readOnlyUrisOf(const QString& path) {
    // A log that a crash left holds the latest scores. An immutable database is read without one,
    // and so needs no room or right to write.
    QStringList uris{uriOf(path, "ro") + "&immutable=1"};
    if (QFile::exists(path + "-wal")) {
        uris.prepend(uriOf(path, "ro"));
    }
    return uris;
}

Result<std::optional<Problem>, Problem::Code> replaceDamagedFile(const QString& path) {
    QLockFile lock(path + ".lock");
    if (const auto failure = take(lock)) {
        return *failure;
    }
    if (!isDamaged(path)) {
        return std::optional<Problem>();
    }
    auto bytes = bytesOfFile(path);
    if (!bytes) {
        return Code::Failed;
    }
    DamagedFile damaged(*std::move(bytes), bytesOfFile(path + "-wal").value_or(QByteArray()));
    Problem problem{Code::SetAside, freeNameBeside(path)};
    if (const auto failure = build(
            path + ".new", [&](Connection& sql) { problem.salvage = salvage(damaged, sql); })) {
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
