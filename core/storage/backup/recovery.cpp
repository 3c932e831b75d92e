#include "core/storage/backup/recovery.h"

#include "core/storage/backup/backups.h"
#include "core/storage/backup/repair.h"
#include "core/storage/sql/schema.h"
#include "core/storage/sql/tables.h"

#include <map>

namespace flagday::storage {

namespace {

enum class Reading : std::uint8_t {
    Whole,
    /// SQLite refuses some rows, but can be believed when it says that a row is not there.
    Gaps,
    /// It gave rows that cannot be, so not even that.
    Garbled,
};

/// More than the rows of a few pages.
constexpr int mostRefusedIds = 2000;

/// Adds the rows of a table with ids, and steps over those that SQLite refuses.
bool readPastGaps(Connection& damaged, const QString& selection, Rows& rows) {
    qint64 last = -1;
    const auto readOn = [&](const char* order) {
        Rows found = damaged.queryUpToFailure(
            "SELECT rowid, " + selection + " WHERE rowid > ? ORDER BY rowid " + order, {last});
        for (Row& row : found) {
            last = std::max(last, row.takeFirst().toLongLong());
            rows.push_back(std::move(row));
        }
        return !damaged.takeFailure();
    };
    bool whole = true;
    for (int refused = 0; refused < mostRefusedIds && last < std::numeric_limits<int>::max();
         ++refused) {
        const qint64 before = last;
        if (readOn("ASC")) {
            return whole;
        }
        whole = false;
        // Rows with garbled ids may come again and again, so only a higher id counts as progress.
        if (last == before) {
            ++last;
        } else {
            refused = 0;
        }
    }
    readOn("DESC");
    return false;
}

/// Adds the rows of a table that has no ids to step by, from both of its ends.
bool readFromBothEnds(Connection& damaged, const QString& selection, const QStringList& key,
                      Rows& rows) {
    const auto read = [&](const QString& order) {
        std::ranges::move(damaged.queryUpToFailure("SELECT " + selection + " ORDER BY " +
                                                   key.join(order + ", ") + order),
                          std::back_inserter(rows));
        return !damaged.takeFailure();
    };
    const bool whole = read(" ASC");
    if (!whole) {
        read(" DESC");
    }
    return whole;
}

Reading copyReadable(Connection& damaged, const QString& table, Connection& fresh) {
    const QString selection = columnsOf(fresh, table).join(", ") + " FROM " + table;
    const bool hasIds =
        fresh
            .value("SELECT sql NOT LIKE '%WITHOUT ROWID' FROM sqlite_master WHERE name = ?",
                   {table})
            .toBool();
    Rows rows;
    bool whole = hasIds ? readPastGaps(damaged, selection, rows)
                        : readFromBothEnds(damaged, selection, keyOf(fresh, table), rows);
    whole &= std::erase_if(rows, isWiped) == 0;
    for (const Row& row : rows) {
        insertRow(fresh, table, row);
    }
    if (fresh.value("SELECT count(*) FROM " + table).toLongLong() < std::ssize(rows)) {
        return Reading::Garbled;
    }
    return whole ? Reading::Whole : Reading::Gaps;
}

/// Takes a row from the backup only if the damaged file cannot say what became of it. What was
/// deleted from a page that is still sound therefore stays deleted.
void fillGaps(Connection& damaged, Connection& backup, const QString& table, Reading reading,
              Connection& fresh) {
    const QStringList key = keyOf(fresh, table);
    const QString columns = columnsOf(fresh, table).join(", ");
    const QString lookUp =
        QString("SELECT %1 FROM %2 WHERE %3 IS ?").arg(columns, table, key.join(" IS ? AND "));
    for (const Row& keyed :
         backup.query(QString("SELECT %1, %2 FROM %3").arg(key.join(", "), columns, table))) {
        const Row values = keyed.first(key.size());
        if (!fresh.query(lookUp, values).empty()) {
            continue;
        }
        const Rows found = damaged.query(lookUp, values);
        if (damaged.takeFailure() || reading == Reading::Garbled ||
            std::ranges::any_of(found, isWiped)) {
            insertRow(fresh, table, keyed.sliced(key.size()));
        } else if (!found.empty()) {
            insertRow(fresh, table, found.front());
        }
    }
}

/// A database that was copied into the folder has nothing to do with the backups there. Damage may
/// have changed any one result, so a single result that both have is enough.
bool isBackupOf(Connection& database, Connection& backup) {
    bool differs = false;
    for (const Row& result : database.query("SELECT uuid, id FROM results ORDER BY id LIMIT 20")) {
        const QVariant same = backup.value("SELECT uuid = ? FROM results WHERE id = ?", result);
        if (same.toBool()) {
            return true;
        }
        differs |= same.isValid();
    }
    return !differs;
}

std::optional<Backup> newestBackupOf(Connection& database, const QString& dataFolder) {
    for (const KeptBackup& kept : keptBackups(dataFolder)) {
        if (auto backup = readBackup(kept.path, versionOf(database));
            backup && isBackupOf(database, *backup->tables)) {
            return *std::move(backup);
        }
    }
    return std::nullopt;
}

/// The id of a round that has ended is given to the next, and the rows of the two must not mix.
void dropOutdatedRounds(Connection& backup, Connection& fresh) {
    for (const Row& round :
         backup.query("SELECT id, uuid, record FROM rounds JOIN round_starts ON round = id")) {
        // The layout of a round that waits for its first dig is only a stand-in.
        if (round[2].toByteArray().contains("\ndeal-pending: yes") ||
            !fresh.query("SELECT 1 FROM rounds WHERE id = ? AND uuid <> ?", {round[0], round[1]})
                 .empty() ||
            !fresh
                 .query("SELECT 1 FROM round_starts WHERE round = ? AND record <> ?",
                        {round[0], round[2]})
                 .empty() ||
            !fresh.query("SELECT 1 FROM results WHERE uuid = ?", {round[1]}).empty()) {
            backup.query("DELETE FROM rounds WHERE id = ?", {round[0]});
        }
    }
}

Recovery::Part partOf(const QString& table) {
    using enum Recovery::Part;
    static const std::map<QString, Recovery::Part> parts{{"boards", Boards},
                                                         {"board_records", Boards},
                                                         {"board_versions", EarlierVersions},
                                                         {"drafts", Drafts},
                                                         {"packs", Packs},
                                                         {"pack_boards", Packs},
                                                         {"pack_revisions", Packs},
                                                         {"markbook", Packs},
                                                         {"results", Results},
                                                         {"score_tables", Results},
                                                         {"losses", Results},
                                                         {"result_clicks", Results},
                                                         {"puzzle_results", Results},
                                                         {"mistakes", Results},
                                                         {"result_records", Replays},
                                                         {"recent_records", Replays},
                                                         {"rounds", Rounds},
                                                         {"round_starts", Rounds},
                                                         {"round_moves", Rounds},
                                                         {"round_traces", Rounds},
                                                         {"layouts", SolvedMarks},
                                                         {"daily_wins", SolvedMarks},
                                                         {"dailies_begun", SolvedMarks},
                                                         {"unrated_wins", SolvedMarks}};
    return parts.contains(table) ? parts.at(table) : Other;
}

} // namespace

Recovery recover(Connection& damaged, const QString& dataFolder, Connection& fresh) {
    // With this, SQLite reads a file that was cut short, or whose list of tables has gaps.
    damaged.query("PRAGMA writable_schema = ON");
    damaged.query("PRAGMA cell_size_check = ON");
    const int version = versionOf(damaged);
    damaged.takeFailure();
    upgradeSchema(fresh, version >= 1 && version <= schemaVersion ? version : schemaVersion);

    fresh.query("BEGIN");
    std::map<QString, Reading> lossy;
    bool anyRow = false;
    for (const QString& table : tablesOf(fresh)) {
        if (const Reading reading = copyReadable(damaged, table, fresh);
            reading != Reading::Whole) {
            lossy.emplace(table, reading);
        }
        anyRow |= fresh.value("SELECT 1 FROM " + table + " LIMIT 1").isValid();
    }
    Recovery recovery{.nothingRead = !anyRow && std::ssize(lossy) == tablesOf(fresh).size()};
    if (const auto backup = lossy.empty() ? std::nullopt : newestBackupOf(fresh, dataFolder)) {
        recovery.backupDate = backup->date;
        dropOutdatedRounds(*backup->tables, fresh);
        for (const auto& [table, reading] : lossy) {
            fillGaps(damaged, *backup->tables, table, reading, fresh);
        }
    }
    fresh.query("COMMIT");

    upgradeSchema(fresh);
    std::set<QString> tables;
    for (const auto& [table, reading] : lossy) {
        tables.insert(table);
        // The totals are added up again from the results.
        if (table != "totals") {
            recovery.damaged.insert(partOf(table));
        }
    }
    fresh.query("BEGIN");
    recovery.lostTitles = mend(fresh, tables);
    fresh.query("COMMIT");
    recovery.holdings = holdingsOf(fresh);
    return recovery;
}

} // namespace flagday::storage
