#pragma once

#include "core/storage/sql/connection.h"

namespace flagday::storage {

/// What backups and recovery do with whole tables, whichever the schema has.

/// Each name is quoted for SQL.
QStringList columnsOf(Connection& sql, const QString& table);
/// The columns that tell one row from another: the primary key, or else all.
QStringList keyOf(Connection& sql, const QString& table);

/// Leaves out a row that breaks a constraint.
void insertRow(Connection& sql, const QString& table, const Row& row);

/// SQLite does not notice when the last page of a long value is wiped. Our blobs are all text, so
/// a zero in one gives that away.
bool isWiped(const Row& row);
/// Reads every page. Damage becomes the connection's failure.
void checkPages(Connection& sql);

Holdings holdingsOf(Connection& sql);

} // namespace flagday::storage
