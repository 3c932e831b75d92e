#pragma once

#include "core/formats/contents.h"
#include "core/storage/library/packs.h"

namespace flagday::storage {

/// The player's best win of each of these boards that they have won: without help before with, and
/// a first attempt before a repeat.
std::vector<catalog::Record> bestWins(Database& database, std::span<const PackEntry> boards);

/// A win that was played again move by move.
struct CheckedWin {
    enum class Kind : std::uint8_t { FirstAttempt, Repeat, Assisted };

    Kind kind;
    Millis time;
    int moves;
    catalog::Record replay;
};

/// One row of the table of who solved what.
struct PlayerRow {
    QString name;
    /// One for each board of the pack.
    std::vector<std::optional<CheckedWin>> wins;
    /// Replays that win nothing, or whose board is not in the pack as it is now.
    int unmatched = 0;

    int solved() const;
};

PlayerRow checkResults(const formats::Results& results, std::span<const PackEntry> boards);

/// A line for each player and board.
QByteArray playersCsv(std::span<const PlayerRow> players, std::span<const PackEntry> boards,
                      char separator = ',');

} // namespace flagday::storage
