#include "core/storage/sql/write_ahead_log.h"

#include "core/base/result.h"
#include "core/storage/sql/tables.h"

#include <QFileInfo>
#include <QRandomGenerator>

namespace flagday::storage {

namespace {

// The stamp is the `application_id` in the file's header. Its low half is drawn anew for each log,
// and its high half is the low half of the stamp before.
constexpr int halfStamp = 1 << 15;

/// About the length at which SQLite would move the log into the file by itself.
constexpr qint64 longLogBytes = 4 << 20;

Result<quint32, Problem::Code> stampAt(const QString& uri) {
    Connection sql(uri);
    // After a crash in the middle of moving a log, the header can promise pages that are not there.
    sql.query("PRAGMA writable_schema = ON");
    const auto stamp = static_cast<quint32>(sql.value("PRAGMA application_id").toInt());
    if (const auto failure = sql.takeFailure()) {
        return *failure;
    }
    return stamp;
}

bool readsAsDamaged(const QString& uri) {
    return Connection(uri).transact("BEGIN", checkPages) == Problem::Code::Damaged;
}

} // namespace

bool beginLog(Connection& sql) {
    const QVariant busy = sql.value("PRAGMA wal_checkpoint(TRUNCATE)");
    if (sql.takeFailure() || busy.toBool()) {
        return false;
    }
    const auto before = static_cast<quint32>(sql.value("PRAGMA application_id").toInt());
    sql.query(QString("PRAGMA application_id = %1")
                  .arg(before % halfStamp * halfStamp +
                       QRandomGenerator::system()->bounded(1, halfStamp)));
    // A file that had no stamp is like many others, so it gets one before a log can name it.
    const bool hadStamp = before != 0 && before < halfStamp * halfStamp;
    return !sql.takeFailure() && (hadStamp || beginLog(sql));
}

bool logIsLong(const QString& databasePath) {
    return QFileInfo(databasePath + "-wal").size() > longLogBytes;
}

bool logIsStray(const QString& databasePath) {
    if (QFileInfo(databasePath + "-wal").size() == 0) {
        return false;
    }
    if (QFileInfo(databasePath).size() == 0) {
        return true;
    }
    // Neither connection can write, so looking changes nothing.
    const QString alone = immutableUriOf(databasePath);
    const QString withLog = uriOf(databasePath, "ro");
    const auto own = stampAt(alone);
    if (!own) {
        return own.error() == Problem::Code::Damaged;
    }
    const auto logged = stampAt(withLog);
    // The two are equal after a crash while the log was being moved.
    if (logged && *logged != *own && (*own == 0 || *logged / halfStamp != *own % halfStamp)) {
        return true;
    }
    // Older releases and other programs write without changing the stamp.
    return readsAsDamaged(withLog) && !readsAsDamaged(alone);
}

} // namespace flagday::storage
