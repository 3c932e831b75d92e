#pragma once

#include "core/storage/sql/connection.h"

namespace flagday::storage {

/// Makes the tables agree again after the `lossy` ones have lost rows or been given older ones.
/// What can be worked out from other rows is put back. Returns the titles of boards that are gone.
QStringList mend(Connection& sql, const std::set<QString>& lossy);

} // namespace flagday::storage
