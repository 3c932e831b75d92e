#pragma once

#include "core/storage/connection.h"

namespace flagday::storage {

/// RFC 4180, in UTF-8 with a byte-order mark. Column names and values are never translated.
QByteArray resultsCsv(Connection& sql);

} // namespace flagday::storage
