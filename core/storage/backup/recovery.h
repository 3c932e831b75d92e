#pragma once

#include "core/storage/sql/connection.h"

namespace flagday::storage {

/// Fills the empty database `fresh` with all that SQLite can read of `damaged`, and the gaps from
/// the newest sound backup that `dataFolder` keeps of it.
Recovery recover(Connection& damaged, const QString& dataFolder, Connection& fresh);

} // namespace flagday::storage
