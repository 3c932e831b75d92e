#include "core/storage/database.h"

#include "core/base/millis.h"
#include "core/storage/schema.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QThread>
#include <QUrl>

namespace flagday::storage {
namespace {

constexpr Millis lockPatience{500};
constexpr Millis lockPoll{1};

QString uriOf(const QString& path) {
    return QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded);
}

/// Tries again while the database is locked. SQLite's own waiting backs off to 100 ms, so that a
/// busy second copy could starve this one, and it does not cover the change to a write-ahead log.
std::optional<Problem::Code> outwait(bool patient,
                                     const std::function<std::optional<Problem::Code>()>& attempt) {
    const QDeadlineTimer deadline(patient ? lockPatience : Millis(0));
    auto failure = attempt();
    while (failure == Problem::Code::Locked && !deadline.hasExpired()) {
        QThread::msleep(lockPoll.count());
        failure = attempt();
    }
    return failure;
}

/// A check that a lock or the disk keeps from running proves nothing.
bool isDamaged(const QString& path) {
    Connection connection(uriOf(path));
    const QVariant verdict = connection.value("PRAGMA integrity_check(1)");
    const auto failure = connection.takeFailure();
    return failure ? failure == Problem::Code::Damaged : verdict != "ok";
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

} // namespace

Database::Database(const QString& folder) : path_(QDir(folder).absoluteFilePath("flagday.sqlite")) {
    QDir().mkpath(folder);
    open();
}

std::optional<Problem> Database::takeProblem() {
    if (untold_.empty()) {
        return std::nullopt;
    }
    const Problem problem = untold_.front();
    untold_.pop_front();
    return problem;
}

bool Database::write(const Work& work) {
    const bool written = transact("BEGIN IMMEDIATE", work);
    lockedOut_ &= !written;
    return written;
}

bool Database::write(const QString& sql, const QVariantList& values) {
    return write([&](Connection& connection) { connection.query(sql, values); });
}

bool Database::read(const Work& work) {
    return transact("BEGIN", work);
}

Rows Database::read(const QString& sql, const QVariantList& values) {
    Rows rows;
    read([&](Connection& connection) { rows = connection.query(sql, values); });
    return rows;
}

bool Database::transact(const QString& begin, const Work& work) {
    const auto attempt = [&]() -> std::optional<Problem::Code> {
        // Another copy may have set the file aside, and SQLite would go on writing to that one.
        if (!standingIn_ && QFileInfo(path_).birthTime() != born_) {
            connection_.reset();
        }
        if (!connection_) {
            open();
        }
        if (!connection_) {
            return Problem::Code::Locked;
        }
        connection_->query(begin);
        if (const auto refusal = connection_->takeFailure()) {
            return refusal;
        }
        work(*connection_);
        connection_->query("COMMIT");
        return connection_->takeFailure();
    };
    auto failure = outwait(!lockedOut_, attempt);
    if (failure == Problem::Code::Damaged && !standingIn_) {
        replaceDamaged();
        failure = outwait(!lockedOut_, attempt);
    }
    if (failure) {
        report(*failure, path_);
    }
    return !failure;
}

void Database::open() {
    const auto attempt = [&]() -> std::optional<Problem::Code> {
        // SQLite would leave a read-only log beside a read-only file, to outlast its mending.
        if (const QFileInfo file(path_); file.exists() && !file.isWritable()) {
            return Problem::Code::ReadOnly;
        }
        return connect(uriOf(path_));
    };
    auto failure = outwait(!lockedOut_, attempt);
    if (failure == Problem::Code::Damaged && replaceDamaged()) {
        failure = outwait(!lockedOut_, attempt);
    }
    if (!failure) {
        return;
    }
    report(*failure, path_);
    if (failure == Problem::Code::Locked) {
        return;
    }
    standingIn_ = true;
    // A log that a crash left holds the latest scores. An immutable database is read without one,
    // and so needs no room or right to write.
    const QString readOnly = uriOf(path_) + "?mode=ro";
    if (QFile::exists(path_ + "-wal")) {
        connect(readOnly);
    }
    if (!connection_ && failure != Problem::Code::Newer) {
        connect(readOnly + "&immutable=1");
    }
    if (!connection_) {
        connect("file::memory:");
    }
}

std::optional<Problem::Code> Database::connect(const QString& uri) {
    auto connection = std::make_unique<Connection>(uri);
    connection->query("PRAGMA busy_timeout = 0");
    const int version = versionOf(*connection);
    if (version > schemaVersion) {
        return Problem::Code::Newer;
    }
    // With a write-ahead log, a commit outlives the program without waiting for the disk.
    connection->query("PRAGMA journal_mode = WAL");
    connection->query("PRAGMA synchronous = NORMAL");
    connection->query("PRAGMA foreign_keys = ON");
    if (version < schemaVersion) {
        upgradeSchema(*connection);
    }
    const auto failure = connection->takeFailure();
    if (!failure) {
        connection_ = std::move(connection);
        born_ = QFileInfo(path_).birthTime();
    }
    return failure;
}

bool Database::replaceDamaged() {
    connection_.reset();
    // Another copy may have met the damage first, and begun a new database under the same name.
    if (!isDamaged(path_)) {
        return true;
    }
    const QString aside = freeNameBeside(path_);
    if (!QDir().rename(path_, aside)) {
        return false;
    }
    for (const char* companion : {"-wal", "-shm"}) {
        QDir().rename(path_ + companion, aside + companion);
    }
    reported_.erase(Problem::Code::SetAside);
    report(Problem::Code::SetAside, aside);
    return true;
}

void Database::report(Problem::Code code, const QString& path) {
    lockedOut_ |= code == Problem::Code::Locked;
    if (!standingIn_ && reported_.insert(code).second) {
        untold_.push_back({code, path});
    }
}

} // namespace flagday::storage
