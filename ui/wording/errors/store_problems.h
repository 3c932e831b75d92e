#pragma once

#include "core/storage/backup/backups.h"

namespace flagday::wording {

QString describe(const storage::Problem& problem);
QString describe(const storage::BackupError& error);
/// A list of counts.
QString describe(const storage::Holdings& holdings);
/// Its date, and why it was made.
QString describe(const storage::KeptBackup& backup);

} // namespace flagday::wording
