#pragma once

#include "core/formats/contents.h"
#include "core/storage/library/packs.h"

#include <QByteArray>
#include <QString>

#include <optional>
#include <span>
#include <vector>

namespace flagday::storage {

/// Every game of these boards that is still kept, finished or not, the oldest first.
std::vector<formats::Attempt> attemptsAt(Database& database, std::span<const PackEntry> boards);

/// An attempt that was played again move by move.
struct CheckedAttempt {
    formats::Attempt attempt;
    Outcome outcome = Outcome::Open;
    /// Its board has had another layout since.
    bool ofEarlierVersion = false;
    bool assisted = false;
    int moves = 0;
    int slips = 0;
    int guesses = 0;
    int hints = 0;
};

/// What one player has done on one board.
struct Mark {
    std::vector<CheckedAttempt> attempts;

    /// A win of the board as it is comes before one of an earlier version, one without help before
    /// one with, a first attempt before a repeat, and then the quickest. Null if there is none.
    const CheckedAttempt* bestWin() const;
    int total(int CheckedAttempt::*figure) const;
};

/// One row of the markbook.
struct PlayerRow {
    QString name;
    /// One for each board of the pack.
    std::vector<Mark> marks;
    /// Wins of boards that the pack no longer has.
    int otherWins = 0;

    /// As they are now, or in an earlier version.
    int solved() const;
};

/// An attempt belongs to the board with its layout, or else to the one with its id or its title.
PlayerRow checkResults(const formats::Results& results, std::span<const PackEntry> boards,
                       const TaskControl& control = {});

/// A line for each player and board.
QByteArray playersCsv(std::span<const PlayerRow> players, std::span<const PackEntry> boards,
                      char separator = ',');

} // namespace flagday::storage
