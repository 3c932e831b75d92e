#pragma once

#include "core/storage/scores/table_key.h"
#include "core/storage/sql/database.h"
#include "core/storage/sql/fields.h"

namespace flagday::storage {

inline constexpr int topPlaces = 10;

/// What a finished round has earned.
struct ScoreRank {
    /// False for test play, for a round that has its result already, and while it is waiting.
    bool recorded = false;
    /// It will be recorded when the database can be written.
    bool waiting = false;
    /// The rank counts from 1, and may be below the top ten. It is 0 for a round that enters no
    /// table.
    int rank = 0;
    /// The best of its table: by time, or by scan steps in one-switch play.
    bool bestTime = false;
    /// Like `rank`, in a game that keeps the fewest moves.
    int rankByMoves = 0;
    bool fewestMoves = false;
    /// The best time that its table had, in a table that ranks by time.
    std::optional<Millis> bestBefore;

    bool inTopTen() const {
        return rank >= 1 && (rank <= topPlaces || (rankByMoves >= 1 && rankByMoves <= topPlaces));
    }
};

/// Turns finished rounds into results. Scores reads them.
class Results {
public:
    explicit Results(Database& database) : database_(database) {}

    /// Removes the unfinished round and records its result, both or neither. A round's first
    /// result is final, and any outcome but Won is a loss.
    ScoreRank finish(const RoundId& id, const catalog::Record& record, Outcome outcome,
                     RoundStats stats, const QString& name);
    void rename(const RoundId& id, const QString& name);

private:
    Database& database_;
};

// For the other parts of the store, within their own transactions.

struct FinishedRound {
    RoundId id;
    catalog::Record record;
    bool won;
    RoundStats stats;
    QString name;
    qint64 date;
};

ScoreRank enterResult(Connection& sql, const FinishedRound& ending);

} // namespace flagday::storage
