#pragma once

#include "core/storage/sql/connection.h"

namespace flagday::storage {

/// Every result, game by game, as a file that is safe to open in a spreadsheet.
/// RFC 4180 but for the separator, in UTF-8 with a byte-order mark. Column names and values are
/// never translated.
QByteArray resultsCsv(Connection& sql, char separator = ',');

} // namespace flagday::storage
