#pragma once

#include "core/storage/connection.h"

namespace flagday::storage {

inline constexpr int schemaVersion = 1;

/// 0 for a database that has no tables yet.
int versionOf(Connection& connection);

/// Brings an empty or older database up to schemaVersion, in one transaction.
void upgradeSchema(Connection& connection);

} // namespace flagday::storage
