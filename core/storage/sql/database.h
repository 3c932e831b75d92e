#pragma once

#include <deque>
#include <set>

#include "core/storage/backup/backups.h"

namespace flagday::storage {

/// The SQLite file in a data folder, and what to do when it lets the player down. What cannot be
/// written waits in a backlog, and meanwhile a database in memory stands in for the file.
class Database {
public:
    using Work = Connection::Work;

    explicit Database(const QString& folder);
    ~Database(); // NOLINT(bugprone-exception-escape): see there
    Q_DISABLE_COPY_MOVE(Database)

    const QString& path() const { return path_; }
    QString folder() const;

    /// The next thing that the player has not been told. Each kind comes once until it is over.
    std::optional<Problem> takeProblem();
    /// `notice` is called, in the middle of a read or write, when there is a problem or a backlog.
    void watch(std::function<void()> notice) { notice_ = std::move(notice); }

    /// Does all of `work` now, or none of it. After damage is found, it runs again on the new file.
    bool write(const Work& work);
    bool write(const QString& sql, const QVariantList& values);

    /// The same, but if it cannot be done now it joins the backlog, where it takes the place of any
    /// work on the same `subject`. It must own what it reads, and may be run more than once.
    bool writeEventually(const QString& subject, Work work);
    bool writeEventually(const QString& subject, const QString& sql, const QVariantList& values);
    /// True if no backlog is left.
    bool catchUp();
    /// Why there is a backlog, if there is one.
    std::optional<Problem::Code> delay() const;

    /// Runs `work` on one unchanging view of the database.
    bool read(const Work& work);
    Rows read(const QString& sql, const QVariantList& values = {});
    /// The same with the backlog done, but only of rounds, layouts, save targets, drafts and daily
    /// wins.
    bool readLatest(const Work& work);
    Rows readLatest(const QString& sql, const QVariantList& values = {});

    /// A way to read on another thread, through a connection of its own.
    std::function<bool(const Work&)> reader() const;

    /// Keeps a routine backup in the folder, unless the last is up to date or saving is held up.
    std::optional<BackupError> backUp();
    /// With the backlog in it, so that it serves when the folder's own disk is full.
    std::optional<BackupError> backUpTo(const QString& path);
    /// Backs everything up, and then replaces it. After a failure, nothing has changed.
    std::optional<BackupError> restore(const Backup& backup);
    /// Reads every page, and recovers from any damage.
    void checkForDamage();

private:
    struct Waiting {
        QString subject;
        Work work;
    };

    std::optional<Problem::Code> transact(const QString& begin, const Work& work);
    std::optional<Problem::Code> connect();
    void disconnect();
    std::optional<Problem::Code> replaceDamaged();
    QStringList readOnlyUris() const;
    Connection& standIn();
    void report(const Problem& problem);

    QString path_;
    /// Null while the file cannot be opened for writing.
    std::unique_ptr<Connection> connection_;
    bool logBegun_ = false;
    /// Another file's log lies beside this one, and cannot be moved away.
    bool logStuck_ = false;
    /// The connection's count of changed rows at its last routine backup.
    QVariant changesBackedUp_;
    /// Made when it is first read.
    std::unique_ptr<Connection> standIn_;
    std::deque<Waiting> backlog_;
    Problem::Code lastFailure_ = Problem::Code::Failed;
    /// Once a lock has outlasted our patience, nothing waits for it again.
    bool lockedOut_ = false;
    /// A damaged file could not be replaced, and reading all of it again would be slow.
    bool beyondRepair_ = false;
    std::deque<Problem> untold_;
    std::set<Problem::Code> reported_;
    std::function<void()> notice_ = [] {};
};

} // namespace flagday::storage
