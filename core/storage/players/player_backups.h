#pragma once

#include "core/storage/backup/backups.h"
#include "core/storage/players/roster.h"

namespace flagday::storage {

/// One player's own backup, as a file.
struct BackupPart {
    PlayerEntry player;
    QString path;
};

/// Writes the backups of several players as one: that of the first, with the others inside it. The
/// first part's file is changed on the way.
std::optional<BackupError> joinBackups(const std::vector<BackupPart>& parts, const QString& path);

struct PlayerBackup {
    PlayerEntry player;
    Backup backup;
};

/// Checks every player in the file, whose own tables have been read as `outer`. It gives none for
/// the backup of a lone player.
Result<std::vector<PlayerBackup>, BackupError> readPlayerBackups(const QString& path,
                                                                 const Backup& outer);

/// For each player of a backup, the one here whom they replace: the one of the same name or, where
/// either has no name, of the same number. Anybody else is new.
std::vector<std::optional<PlayerId>> matchPlayers(const std::vector<PlayerBackup>& backups,
                                                  const Roster& roster);

} // namespace flagday::storage
