#include "core/storage/library/changes.h"

#include "core/base/millis.h"
#include "core/storage/library/library.h"
#include "core/storage/sql/database.h"

namespace flagday::storage {

namespace {

constexpr Millis undoableFor = std::chrono::days(30);

/// The kind, id, time and title of the latest change.
Rows lastChange(Connection& sql) {
    return sql.query(
        "SELECT 0, id, removed_at AS at, title FROM boards WHERE removed_at >= 0 UNION ALL "
        "SELECT 1, uuid, removed_at, '' FROM drafts WHERE removed_at >= 0 UNION ALL "
        "SELECT 2, id, replaced_at, (SELECT title FROM boards WHERE boards.id = board) FROM "
        "board_versions WHERE undoable UNION ALL "
        "SELECT 3, id, removed_at, title FROM packs WHERE removed_at >= 0 "
        "ORDER BY at DESC, 2 DESC LIMIT 1");
}

} // namespace

std::optional<Change> Changes::last() {
    Rows rows;
    database_.read([&](Connection& sql) { rows = lastChange(sql); });
    if (rows.empty()) {
        return std::nullopt;
    }
    return Change{static_cast<Change::Kind>(rows[0][0].toInt()), rows[0][1], rows[0][3].toString()};
}

bool Changes::undo(const Change& change) {
    switch (change.kind) {
    case Change::Kind::BoardRemoved:
        return database_.write("UPDATE boards SET removed_at = NULL WHERE id = ?", {change.id});
    case Change::Kind::DraftRemoved:
        return database_.write("UPDATE drafts SET removed_at = NULL WHERE uuid = ?", {change.id});
    case Change::Kind::PackRemoved:
        return database_.write("UPDATE packs SET removed_at = NULL WHERE id = ?", {change.id});
    case Change::Kind::BoardReplaced: return Library(database_).bringBack(change.id.toLongLong());
    }
    return false;
}

qint64 stampChange(Connection& sql) {
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    const qint64 oldest = now - undoableFor.count();
    sql.query("DELETE FROM boards WHERE abs(removed_at) < ?", {oldest});
    sql.query("DELETE FROM packs WHERE abs(removed_at) < ?", {oldest});
    sql.query("DELETE FROM drafts WHERE removed_at < ?", {oldest});
    sql.query("DELETE FROM board_versions WHERE replaced_at < ?", {oldest});
    const Rows last = lastChange(sql);
    return last.empty() ? now : std::max(now, last[0][2].toLongLong() + 1);
}

} // namespace flagday::storage
