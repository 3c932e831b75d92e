#pragma once

#include "core/formats/typed/rows.h"

namespace flagday::formats {

/// Drops the ruled lines around a grid and within a table. Refuses a table whose first row could
/// be cells or an empty heading.
std::optional<ReadError> dropRules(std::vector<Row>& rows);

} // namespace flagday::formats
