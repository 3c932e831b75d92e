#pragma once

#include "core/storage/sql/connection.h"

namespace flagday::storage {

inline constexpr int schemaVersion = 7;

/// 0 for a database that has no tables yet.
int versionOf(Connection& connection);

/// Brings an empty or older database up to `target`, in one transaction.
void upgradeSchema(Connection& connection, int target = schemaVersion);

/// Those of our own, in the order in which they were made.
QStringList tablesOf(Connection& connection);

} // namespace flagday::storage
