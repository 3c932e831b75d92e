#include "core/storage/players/player_backups.h"

#include "core/formats/files.h"
#include "core/storage/sql/connection.h"

#include <QFile>
#include <QFileInfo>
#include <QTemporaryDir>

#include <algorithm>

namespace flagday::storage {
namespace {

/// A backup may be larger than any file of boards, so `formats::readBytes` will not do.
std::optional<QByteArray> bytesOfPart(const QString& path) {
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    return file.error() == QFile::NoError ? std::optional(bytes) : std::nullopt;
}

Result<Backup, BackupError> readInnerBackup(const QByteArray& bytes, const QString& outerPath) {
    const QTemporaryDir scratch;
    if (!scratch.isValid() || formats::writeFile(scratch.filePath("inner"), bytes)) {
        return BackupError{BackupError::Code::CannotWrite, QDir::tempPath()};
    }
    auto backup = readBackup(scratch.filePath("inner"));
    if (backup || backup.error().code == BackupError::Code::CannotWrite) {
        return backup;
    }
    return BackupError{backup.error().code == BackupError::Code::NewerBackup
                           ? BackupError::Code::NewerBackup
                           : BackupError::Code::DamagedBackup,
                       outerPath};
}

} // namespace

std::optional<BackupError> joinBackups(const std::vector<BackupPart>& parts, const QString& path) {
    const BackupError noRoom{BackupError::Code::CannotWrite, QDir::tempPath()};
    {
        Connection outer(uriOf(QFileInfo(parts.front().path).absoluteFilePath(), "rw"));
        outer.query("PRAGMA synchronous = OFF");
        outer.query("UPDATE backup SET format = ?", {backupFormatOfPlayers});
        // The last column has no type, because `checkPages` takes a zero in a BLOB for damage.
        outer.query("CREATE TABLE backup_players (id INTEGER PRIMARY KEY, name TEXT, "
                    "picture INTEGER, removed INTEGER, backup)");
        for (const BackupPart& part : parts) {
            const bool inner = &part != &parts.front();
            const auto bytes = inner ? bytesOfPart(part.path) : QByteArray();
            if (!bytes) {
                return noRoom;
            }
            const auto& [id, name, picture, removed] = part.player;
            outer.query("INSERT INTO backup_players VALUES (?, ?, ?, ?, ?)",
                        {id, name, picture, removed, inner ? QVariant(*bytes) : QVariant()});
        }
        if (outer.takeFailure()) {
            return noRoom;
        }
    }
    const auto whole = bytesOfPart(parts.front().path);
    if (!whole) {
        return noRoom;
    }
    if (const auto error = formats::writeFile(path, *whole)) {
        return BackupError{BackupError::Code::CannotWrite, path, error->reason};
    }
    return std::nullopt;
}

Result<std::vector<PlayerBackup>, BackupError> readPlayerBackups(const QString& path,
                                                                 const Backup& outer) {
    Connection file(immutableUriOf(QFileInfo(path).absoluteFilePath()));
    std::vector<PlayerBackup> players;
    const bool ofPlayers = file.value("SELECT format FROM backup") == backupFormatOfPlayers;
    const Rows rows = ofPlayers ? file.query("SELECT id, name, picture, removed, backup IS NULL "
                                             "FROM backup_players ORDER BY id")
                                : Rows();
    int outers = 0;
    for (const Row& row : rows) {
        outers += row[4].toInt();
        auto backup =
            row[4].toBool()
                ? outer
                : readInnerBackup(
                      file.value("SELECT backup FROM backup_players WHERE id = ?", {row[0]})
                          .toByteArray(),
                      path);
        if (!backup) {
            return backup.error();
        }
        players.push_back(
            {{row[0].toInt(), row[1].toString(), std::max(row[2].toInt(), 0), row[3].toBool()},
             *std::move(backup)});
    }
    if (file.takeFailure() || (ofPlayers && outers != 1)) {
        return BackupError{BackupError::Code::DamagedBackup, path};
    }
    return players;
}

std::vector<std::optional<PlayerId>> matchPlayers(const std::vector<PlayerBackup>& backups,
                                                  const Roster& roster) {
    std::vector<std::optional<PlayerId>> matches;
    matches.reserve(backups.size());
    for (const PlayerBackup& backup : backups) {
        matches.push_back(roster.named(backup.player.name));
    }
    for (std::size_t index = 0; index < backups.size(); ++index) {
        const PlayerEntry& theirs = backups[index].player;
        const auto ours = std::ranges::find(roster.all(), theirs.id, &PlayerEntry::id);
        if (!matches[index] && ours != roster.all().end() &&
            (ours->name.isEmpty() || theirs.name.isEmpty()) &&
            std::ranges::count(matches, ours->id) == 0) {
            matches[index] = ours->id;
        }
    }
    return matches;
}

} // namespace flagday::storage
