#pragma once

#include "core/base/result.h"
#include "core/storage/connection.h"

namespace flagday::storage {

/// Opening, making and replacing the SQLite file. None of it waits for a lock.

/// For writing, at the newest version. A missing file is made.
Result<std::unique_ptr<Connection>, Problem::Code> openDatabaseFile(const QString& path);

/// Addresses by which the file may still be read when it cannot be written, the best first.
QStringList readOnlyUrisOf(const QString& path);

/// Sets a damaged file aside, and puts all that can be read of it in a new one. It gives nothing to
/// tell if the file is sound, as it is once another copy of the app has done this.
Result<std::optional<Problem>, Problem::Code> replaceDamagedFile(const QString& path);

} // namespace flagday::storage
