#pragma once

#include "core/storage/damaged_file.h"

namespace flagday::storage {

/// Fills an empty database with all that can be read of a damaged one.
Salvage salvage(DamagedFile& damaged, Connection& fresh);

} // namespace flagday::storage
