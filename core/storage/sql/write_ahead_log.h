#pragma once

#include "core/storage/sql/connection.h"

namespace flagday::storage {

/// SQLite applies whatever log lies beside a file, and so ruins a database that was copied in after
/// a crash. Each of our logs therefore begins by naming the state of the file that it continues.

/// Moves the log into its file, and begins the next. Nothing else may do that while the file is
/// open. False if it cannot be done now.
bool beginLog(Connection& sql);

bool logIsLong(const QString& databasePath);

/// Whether a log lies beside the file that was written for another, or for another state of it.
bool logIsStray(const QString& databasePath);

} // namespace flagday::storage
