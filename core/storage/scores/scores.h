#pragma once

#include "core/storage/scores/results.h"
#include "core/storage/scores/statistics.h"

namespace flagday::storage {

struct Table {
    TableKey key;
    /// What a designed or daily board was last called.
    QString title;
};

struct Score {
    RoundId id;
    QString name;
    Millis time{};
    int scanSteps = 0;
    RoundStats stats;
    QDateTime date;
};

enum class Ranking : std::uint8_t {
    Fastest, ///< by time, or by scan steps in a one-switch table
    FewestMoves,
};

/// The score tables and statistics that the results add up to.
class Scores {
public:
    explicit Scores(Database& database) : database_(database) {}

    /// Those in which a game has been finished, the latest first.
    std::vector<Table> tables(GameId game);
    std::vector<Score> topTen(const TableKey& key, Ranking ranking = Ranking::Fastest);
    /// The replay of a score, or of any recent game.
    std::optional<catalog::Record> record(const RoundId& id);

    Statistics statistics(const TableKey& key);
    Statistics statistics(GameId game);

private:
    Database& database_;
};

} // namespace flagday::storage
