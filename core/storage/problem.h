#pragma once

#include <QStringList>

#include <cstdint>
#include <set>

namespace flagday::storage {

/// What was carried over from a damaged database, and what could not be.
struct Salvage {
    enum class Part : std::uint8_t {
        Boards,
        BoardTitles,
        EarlierVersions,
        Drafts,
        Packs,
        Results,
        Replays,
        Rounds,
        SolvedMarks,
        /// There is no telling what it held.
        Everything,
    };

    int boards = 0;
    int drafts = 0;
    int results = 0;
    int rounds = 0;
    std::set<Part> lost;
    /// Of the lost boards that had one.
    QStringList lostTitles;
};

/// Something about the database that the player must be told. Play goes on in every case.
struct Problem {
    enum class Code : std::uint8_t {
        SetAside, ///< it was damaged, and a new one has taken over what could be read
        Damaged,  ///< and it could not be set aside
        Newer,    ///< a later release wrote it, so it is left alone
        Full,
        ReadOnly,
        Locked,
        Rejected, ///< a statement broke a constraint, and would do so again
        Failed,   ///< anything else that the disk or SQLite refused
    };

    Code code;
    /// The database, or for SetAside the name that the damaged one has now.
    QString path;
    /// Only for SetAside.
    Salvage salvage;
};

} // namespace flagday::storage
