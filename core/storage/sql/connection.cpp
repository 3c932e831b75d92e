#include "core/storage/sql/connection.h"

#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUrl>
#include <QUuid>

#include <utility>

namespace flagday::storage {
namespace {

/// From sqlite3.h, which Qt keeps to itself. They are the low byte of an extended code.
enum class SqliteCode : std::uint8_t {
    Permission = 3,
    Busy = 5,
    Locked = 6,
    ReadOnly = 8,
    Corrupt = 11,
    Full = 13,
    CantOpen = 14,
    LockRace = 15,
    Constraint = 19,
    NotADatabase = 26,
};

Problem::Code codeOf(const QSqlError& error) {
    switch (static_cast<SqliteCode>(error.nativeErrorCode().toInt() & 0xff)) {
    case SqliteCode::Busy:
    case SqliteCode::LockRace:
    case SqliteCode::Locked: return Problem::Code::Locked;
    case SqliteCode::Permission:
    case SqliteCode::ReadOnly:
    case SqliteCode::CantOpen: return Problem::Code::ReadOnly;
    case SqliteCode::Corrupt:
    case SqliteCode::NotADatabase: return Problem::Code::Damaged;
    case SqliteCode::Constraint: return Problem::Code::Rejected;
    case SqliteCode::Full: return Problem::Code::Full;
    }
    return Problem::Code::Failed;
}

/// Qt would store a string or bytes that were never assigned as NULL.
QVariant bindable(const QVariant& value) {
    if (value.isNull()) {
        return value;
    }
    if (value.typeId() == QMetaType::QByteArray && value.toByteArray().isNull()) {
        return QByteArray("");
    }
    const bool unassigned = value.typeId() == QMetaType::QString && value.toString().isNull();
    return unassigned ? QVariant(QString("")) : value;
}

Rows fetchRows(QSqlQuery& statement) {
    Rows rows;
    const int columns = statement.record().count();
    while (statement.next()) {
        Row& row = rows.emplace_back(columns);
        for (int column = 0; column < columns; ++column) {
            row[column] = statement.value(column);
        }
    }
    return rows;
}

} // namespace

Connection::Connection(const QString& uri) : name_(QUuid::createUuid().toString()) {
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", name_);
    database.setConnectOptions("QSQLITE_OPEN_URI");
    database.setDatabaseName(uri);
    if (!database.open()) {
        failure_ = codeOf(database.lastError());
    }
}

Connection::~Connection() {
    statements_.clear();
    QSqlDatabase::removeDatabase(name_);
}

Rows Connection::query(const QString& sql, const QVariantList& values) {
    Rows rows = queryUpToFailure(sql, values);
    if (failure_) {
        rows.clear();
    }
    return rows;
}

Rows Connection::queryUpToFailure(const QString& sql, const QVariantList& values) {
    QSqlQuery* statement = failure_ ? nullptr : prepared(sql);
    if (statement == nullptr) {
        return {};
    }
    for (int index = 0; index < values.size(); ++index) {
        statement->bindValue(index, bindable(values[index]));
    }
    Rows rows = statement->exec() ? fetchRows(*statement) : Rows();
    if (statement->lastError().isValid()) {
        failure_ = codeOf(statement->lastError());
    }
    statement->finish();
    return rows;
}

QVariant Connection::value(const QString& sql, const QVariantList& values) {
    const Rows rows = query(sql, values);
    return rows.empty() ? QVariant() : rows.front().front();
}

QVariant Connection::insert(const QString& sql, const QVariantList& values) {
    query(sql, values);
    return value("SELECT last_insert_rowid()");
}

std::optional<Problem::Code> Connection::transact(const QString& begin, const Work& work) {
    query(begin);
    if (!failure_) {
        work(*this);
    }
    query("COMMIT");
    return takeFailure();
}

std::optional<Problem::Code> Connection::takeFailure() {
    if (failure_) {
        QSqlDatabase::database(name_, false).rollback();
    }
    return std::exchange(failure_, std::nullopt);
}

QSqlQuery* Connection::prepared(const QString& sql) {
    if (const auto known = statements_.find(sql); known != statements_.end()) {
        return known->second.get();
    }
    auto statement = std::make_unique<QSqlQuery>(QSqlDatabase::database(name_, false));
    statement->setForwardOnly(true);
    if (!statement->prepare(sql)) {
        failure_ = codeOf(statement->lastError());
        return nullptr;
    }
    return statements_.emplace(sql, std::move(statement)).first->second.get();
}

QString uriOf(const QString& path, const char* mode) {
    // QUrl would make the server of //server/share a host, and SQLite refuses every host.
    return (path.startsWith('/') ? "file://" : "file:///") +
           QString::fromLatin1(QUrl::toPercentEncoding(path, "/:")) + "?mode=" + mode;
}

QString immutableUriOf(const QString& path) {
    return uriOf(path, "ro") + "&immutable=1";
}

} // namespace flagday::storage
