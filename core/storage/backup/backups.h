#pragma once

#include "core/base/result.h"
#include "core/storage/sql/connection.h"

namespace flagday::storage {

/// A backup is one SQLite file with all the tables of a data folder, and its settings.

inline constexpr QLatin1StringView backupSuffix{".flagday-backup"};

/// The format of a backup that holds further players. That of one player is 1.
inline constexpr int backupFormatOfPlayers = 2;

struct BackupError {
    enum class Code : std::uint8_t {
        CannotRead,
        NotABackup,
        DamagedBackup,
        NewerBackup,
        CannotWrite,
        DamagedDatabase,
        DatabaseOutOfOrder, ///< it cannot be read or written now
    };

    Code code;
    QString path;
    /// In the system's words, if it gave any.
    QString reason;
};

/// A backup that has been read and checked.
struct Backup {
    /// A private copy of its rows, in tables of our own making.
    std::shared_ptr<Connection> tables;
    QDateTime date;
    /// What settings.ini held.
    QByteArray settings;
};

/// Brings the tables up to the schema of `version`. The file is never changed.
Result<Backup, BackupError> readBackup(const QString& path, int version);
Result<Backup, BackupError> readBackup(const QString& path);

/// Of the database `sql` and the settings in `dataFolder`, with `amend` done to the copy. After a
/// failure, whatever was at `path` is as it was.
std::optional<BackupError> writeBackup(Connection& sql, const QString& dataFolder,
                                       const QString& path, const Connection::Work& amend = {});

/// Within a transaction, makes every table of `sql` that of the backup.
void replaceTables(Connection& sql, const Backup& backup);

/// One of those that a data folder keeps of itself.
struct KeptBackup {
    enum class Occasion : std::uint8_t { Routine, BeforeUpgrade, BeforeRestore };

    QString path;
    QDateTime date;
    Occasion occasion;
};

/// The newest first.
std::vector<KeptBackup> keptBackups(const QString& dataFolder);

/// Adds one, and drops the old ones of its occasion. Of routine ones, each day keeps only its last.
std::optional<BackupError> keepBackup(Connection& sql, const QString& dataFolder,
                                      KeptBackup::Occasion occasion);

} // namespace flagday::storage
