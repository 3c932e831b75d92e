#pragma once

#include "core/storage/sql/problem.h"

#include <QVariant>

#include <functional>
#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>

class QSqlQuery;

namespace flagday::storage {

using Row = QVariantList;
using Rows = std::vector<Row>;

/// One open SQLite database. A failure sticks: later statements do nothing until it is taken, so
/// a run of statements needs only one check, at its end.
class Connection {
public:
    using Work = std::function<void(Connection&)>;

    /// `uri` is in SQLite's `file:` form.
    explicit Connection(const QString& uri);
    ~Connection();
    Q_DISABLE_COPY_MOVE(Connection)

    /// Runs one statement, with `values` in place of its question marks.
    Rows query(const QString& sql, const QVariantList& values = {});
    /// The same, but a failure halfway leaves the rows that came before it.
    Rows queryUpToFailure(const QString& sql, const QVariantList& values = {});
    /// The first field of the first row, or an invalid variant.
    QVariant value(const QString& sql, const QVariantList& values = {});
    /// Runs an INSERT and gives the id of the new row.
    QVariant insert(const QString& sql, const QVariantList& values);

    /// Does all of `work`, or says why it did none.
    std::optional<Problem::Code> transact(const QString& begin, const Work& work);

    /// Reports a failure that SQLite itself does not notice, such as a wiped record.
    void fail(Problem::Code code) { failure_ = code; }
    /// Returns and clears the failure, and rolls back the transaction that it broke off.
    std::optional<Problem::Code> takeFailure();

private:
    QSqlQuery* prepared(const QString& sql);

    QString name_;
    std::unordered_map<QString, std::unique_ptr<QSqlQuery>> statements_;
    std::optional<Problem::Code> failure_;
};

/// The address of an absolute path, which may begin with a server's name. `mode` is SQLite's.
QString uriOf(const QString& path, const char* mode);
/// The address of a file that is read with no locks, and with no regard to a log beside it.
QString immutableUriOf(const QString& path);

} // namespace flagday::storage
