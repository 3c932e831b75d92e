#pragma once

#include "core/storage/connection.h"

#include <QDateTime>

#include <deque>
#include <functional>
#include <set>

namespace flagday::storage {

/// The SQLite file in a data folder, and what to do when it lets the player down. Where the file
/// cannot be written it is still read, and where it cannot be read a database in memory stands in.
class Database {
public:
    using Work = std::function<void(Connection&)>;

    explicit Database(const QString& folder);

    const QString& path() const { return path_; }

    /// The next thing that the player has not been told. Each kind comes once.
    std::optional<Problem> takeProblem();

    /// Does all of `work` or none of it. After damage is found, it runs again on the new database.
    bool write(const Work& work);
    bool write(const QString& sql, const QVariantList& values);

    /// Runs `work` on one unchanging view of the database.
    bool read(const Work& work);
    Rows read(const QString& sql, const QVariantList& values = {});

private:
    bool transact(const QString& begin, const Work& work);
    void open();
    std::optional<Problem::Code> connect(const QString& uri);
    bool replaceDamaged();
    void report(Problem::Code code, const QString& path);

    QString path_;
    /// Null while a lock keeps the file from being opened.
    std::unique_ptr<Connection> connection_;
    /// Tells the open file from a later one of its name.
    QDateTime born_;
    /// Once a lock has outlasted our patience, nothing waits for it again.
    bool lockedOut_ = false;
    /// The connection is a stand-in, and the player knows that nothing is being saved.
    bool standingIn_ = false;
    std::deque<Problem> untold_;
    std::set<Problem::Code> reported_;
};

} // namespace flagday::storage
