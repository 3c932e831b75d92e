#include "core/storage/sql/database.h"

#include "core/base/millis.h"
#include "core/storage/sql/database_file.h"
#include "core/storage/sql/schema.h"
#include "core/storage/sql/tables.h"
#include "core/storage/sql/write_ahead_log.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QThread>

namespace flagday::storage {

namespace {

constexpr Millis lockPatience{500};
constexpr Millis lockPoll{1};

constexpr const char* beginWriting = "BEGIN IMMEDIATE";

/// Tries again while another program has the database locked. SQLite's own waiting does not cover
/// the change to a write-ahead log.
std::optional<Problem::Code>
retryWhileLocked(bool patient, const std::function<std::optional<Problem::Code>()>& attempt) {
    const QDeadlineTimer deadline(patient ? lockPatience : Millis(0));
    auto failure = attempt();
    while (failure == Problem::Code::Locked && !deadline.hasExpired()) {
        QThread::msleep(lockPoll.count());
        failure = attempt();
    }
    return failure;
}

/// Gives an empty database the schema of the one at `uri`, and the rows of `tables` or else of all.
void copyFrom(const QString& uri, const QStringList& tables, Connection& copy) {
    copy.query("PRAGMA busy_timeout = 0");
    copy.query("ATTACH ? AS file", {uri});
    const int version = copy.value("PRAGMA file.user_version").toInt();
    if (copy.takeFailure() || version > schemaVersion) {
        return;
    }
    upgradeSchema(copy, version);
    for (const QString& table : tables.isEmpty() ? tablesOf(copy) : tables) {
        copy.query(QString("INSERT INTO main.%1 SELECT * FROM file.%1").arg(table));
        copy.takeFailure();
    }
}

} // namespace

Database::Database(const QString& folder) : path_(QDir(folder).absoluteFilePath("flagday.sqlite")) {
    transact("BEGIN", [](Connection&) {});
}

// NOLINTNEXTLINE(bugprone-exception-escape): each Result is checked before it is read
Database::~Database() {
    notice_ = [] {};
    lockedOut_ = false;
    catchUp();
}

QString Database::folder() const {
    return QFileInfo(path_).path();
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
    const bool written = catchUp() && !transact(beginWriting, work);
    lockedOut_ &= !written;
    return written;
}

bool Database::write(const QString& sql, const QVariantList& values) {
    return write([&](Connection& connection) { connection.query(sql, values); });
}

bool Database::writeEventually(const QString& subject, Work work) {
    if (write(work)) {
        return true;
    }
    if (standIn_) {
        standIn_->transact("BEGIN", work);
    }
    std::erase_if(backlog_, [&](const Waiting& earlier) { return earlier.subject == subject; });
    backlog_.push_back({subject, std::move(work)});
    notice_();
    return false;
}

bool Database::writeEventually(const QString& subject, const QString& sql,
                               const QVariantList& values) {
    return writeEventually(subject, [=](Connection& connection) { connection.query(sql, values); });
}

bool Database::catchUp() {
    if (backlog_.empty()) {
        return true;
    }
    for (; !backlog_.empty(); backlog_.pop_front()) {
        const auto failure = transact(beginWriting, backlog_.front().work);
        if (failure && failure != Problem::Code::Rejected) {
            return false;
        }
    }
    standIn_.reset();
    reported_.clear();
    lockedOut_ = false;
    return true;
}

std::optional<Problem::Code> Database::delay() const {
    return backlog_.empty() ? std::nullopt : std::optional(lastFailure_);
}

bool Database::read(const Work& work) {
    return !transact("BEGIN", work) || (!connection_ && !standIn().transact("BEGIN", work));
}

Rows Database::read(const QString& sql, const QVariantList& values) {
    Rows rows;
    read([&](Connection& connection) { rows = connection.query(sql, values); });
    return rows;
}

bool Database::readLatest(const Work& work) {
    return catchUp() ? read(work) : !standIn().transact("BEGIN", work);
}

Rows Database::readLatest(const QString& sql, const QVariantList& values) {
    Rows rows;
    readLatest([&](Connection& connection) { rows = connection.query(sql, values); });
    return rows;
}

std::function<bool(const Database::Work&)> Database::reader() const {
    return [uris = readOnlyUris()](const Work& work) {
        return std::ranges::any_of(
            uris, [&](const QString& uri) { return !Connection(uri).transact("BEGIN", work); });
    };
}

std::optional<BackupError> Database::backUp() {
    if (!catchUp() || !connection_) {
        return std::nullopt;
    }
    const QVariant changes = connection_->value("SELECT total_changes()");
    if (changes.isValid() && changes == changesBackedUp_) {
        return std::nullopt;
    }
    auto error = keepBackup(*connection_, folder(), KeptBackup::Occasion::Routine);
    changesBackedUp_ = error ? QVariant() : changes;
    return error;
}

std::optional<BackupError> Database::backUpTo(const QString& path) {
    if (QFile::exists(path) && QFileInfo(path) == QFileInfo(path_)) {
        return BackupError{BackupError::Code::CannotWrite, path};
    }
    catchUp();
    checkForDamage();
    if (connection_) {
        return writeBackup(*connection_, folder(), path, [this](Connection& copy) {
            for (const Waiting& waiting : backlog_) {
                copy.transact("BEGIN", waiting.work);
            }
        });
    }
    // The stand-in has little or nothing of such a file.
    if (lastFailure_ == Problem::Code::Newer || lastFailure_ == Problem::Code::Damaged) {
        return BackupError{BackupError::Code::DatabaseOutOfOrder};
    }
    return writeBackup(standIn(), folder(), path);
}

std::optional<BackupError> Database::restore(const Backup& backup) {
    checkForDamage();
    if (!catchUp() || !connection_) {
        return BackupError{BackupError::Code::DatabaseOutOfOrder};
    }
    if (auto error = keepBackup(*connection_, folder(), KeptBackup::Occasion::BeforeRestore)) {
        return error;
    }
    if (!write([&](Connection& sql) { replaceTables(sql, backup); })) {
        return BackupError{BackupError::Code::DatabaseOutOfOrder};
    }
    return std::nullopt;
}

void Database::checkForDamage() {
    transact("BEGIN", checkPages);
}

std::optional<Problem::Code> Database::transact(const QString& begin, const Work& work) {
    using enum Problem::Code;
    const auto attempt = [&] {
        const auto failure = connect();
        if (!failure && begin == beginWriting && (!logBegun_ || logIsLong(path_))) {
            logBegun_ = beginLog(*connection_);
        }
        return failure ? failure : connection_->transact(begin, work);
    };
    auto failure = retryWhileLocked(!lockedOut_, attempt);
    if (failure == Damaged && !beyondRepair_) {
        const auto refusal = retryWhileLocked(true, [this] { return replaceDamaged(); });
        failure = refusal ? Damaged : retryWhileLocked(!lockedOut_, attempt);
        beyondRepair_ = failure == Damaged && refusal != Locked;
    }
    if (failure == Failed || failure == ReadOnly) {
        // SQLite does not try again what a connection has once been refused.
        disconnect();
    }
    if (failure) {
        lastFailure_ = *failure;
        lockedOut_ |= failure == Locked;
        if (reported_.insert(*failure).second) {
            report({*failure, path_});
        }
    }
    return failure;
}

std::optional<Problem::Code> Database::connect() {
    if (connection_) {
        return std::nullopt;
    }
    const auto stray = setStrayLogAside(path_);
    logStuck_ = !stray;
    if (!stray) {
        return stray.error();
    }
    if (*stray) {
        report(**stray);
    }
    auto opened = openDatabaseFile(path_);
    if (!opened) {
        return opened.error();
    }
    connection_ = *std::move(opened);
    logBegun_ = false;
    changesBackedUp_.clear();
    standIn_.reset();
    return std::nullopt;
}

void Database::disconnect() {
    if (connection_) {
        connection_.reset();
        standIn_.reset();
    }
}

std::optional<Problem::Code> Database::replaceDamaged() {
    disconnect();
    const auto replaced = replaceDamagedFile(path_);
    if (!replaced) {
        return replaced.error();
    }
    if (*replaced) {
        report(**replaced);
    }
    return std::nullopt;
}

QStringList Database::readOnlyUris() const {
    return logStuck_ ? QStringList{immutableUriOf(path_)} : readOnlyUrisOf(path_);
}

Connection& Database::standIn() {
    if (standIn_) {
        return *standIn_;
    }
    // Results and boards can be many, so they are copied only if the file cannot serve them.
    const QStringList latest{"rounds", "round_starts", "round_moves", "layouts",
                             "homes",  "drafts",       "daily_wins",  "dailies_begun"};
    for (const QString& uri : readOnlyUris()) {
        if (!standIn_ || versionOf(*standIn_) == 0) {
            standIn_ = std::make_unique<Connection>("file::memory:");
            copyFrom(uri, connection_ ? latest : QStringList(), *standIn_);
            standIn_->query("DETACH file");
            standIn_->takeFailure();
        }
    }
    upgradeSchema(*standIn_);
    standIn_->query("PRAGMA foreign_keys = ON");
    for (const Waiting& waiting : backlog_) {
        standIn_->transact("BEGIN", waiting.work);
    }
    return *standIn_;
}

void Database::report(const Problem& problem) {
    untold_.push_back(problem);
    notice_();
}

} // namespace flagday::storage
