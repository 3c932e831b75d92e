#pragma once

#include "core/storage/connection.h"

namespace flagday::storage {

/// Makes the tables agree again when those in `lossy` have lost rows. Much of what one table has
/// lost can be worked out from another.
Salvage mend(Connection& sql, const std::set<QString>& lossy);

} // namespace flagday::storage
