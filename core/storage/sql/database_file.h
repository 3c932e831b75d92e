#pragma once

#include "core/base/result.h"
#include "core/storage/sql/connection.h"

namespace flagday::storage {

/// Opening, making and replacing the SQLite file. None of it waits for a lock.

/// To be done before the file is opened. It gives nothing to tell if no stray log was there.
Result<std::optional<Problem>, Problem::Code> setStrayLogAside(const QString& path);

/// Opens the file for writing, and brings it to the newest version. A missing file is made, and an
/// older one backed up first.
Result<std::unique_ptr<Connection>, Problem::Code> openDatabaseFile(const QString& path);

/// Addresses by which the file may still be read when it cannot be written, the best first.
QStringList readOnlyUrisOf(const QString& path);

/// Sets a damaged file aside, and puts all that can be recovered in a new one. It gives nothing to
/// tell if the file proves sound.
Result<std::optional<Problem>, Problem::Code> replaceDamagedFile(const QString& path);

} // namespace flagday::storage
