#pragma once

#include <QDateTime>
#include <QStringList>

#include <cstdint>
#include <set>

namespace flagday::storage {

/// How much a database holds, apart from what was deleted.
struct Holdings {
    int boards = 0;
    int packs = 0;
    int drafts = 0;
    int results = 0;
    int rounds = 0;
};

/// What came of a damaged database.
struct Recovery {
    enum class Part : std::uint8_t {
        Boards,
        EarlierVersions,
        Drafts,
        Packs,
        Results,
        Replays,
        Rounds,
        SolvedMarks,
        Other,
    };

    Holdings holdings;
    /// The parts that could not be read in full. All others are just as they were.
    std::set<Part> damaged;
    bool nothingRead = false;
    /// When the backup that filled the gaps was made. Invalid if there was none.
    QDateTime backupDate;
    /// Of the lost boards whose titles are still known.
    QStringList lostTitles;
};

/// Something about the database that the player must be told. Play goes on in every case.
struct Problem {
    enum class Code : std::uint8_t {
        SetAside, ///< it was damaged, and a new one has taken over what could be read
        Damaged,  ///< and it could not be set aside
        StrayLog, ///< the log beside it was another file's, and has been moved away
        Newer,    ///< a later release wrote it, so it is left alone
        Full,
        ReadOnly,
        Locked,
        Rejected, ///< a statement broke a constraint, and would do so again
        Failed,   ///< anything else that the disk or SQLite refused
    };

    Code code;
    /// The database, or the name that the damaged file or the stray log has now.
    QString path;
    /// This is filled in only when the code is SetAside.
    Recovery recovery;
};

} // namespace flagday::storage
