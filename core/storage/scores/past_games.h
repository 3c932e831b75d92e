#pragma once

#include "core/storage/scores/scores.h"
#include "core/sweeper/review/digs.h"

#include <map>

namespace flagday::storage {

/// Every result is kept. The replay is kept of every score, and of so many latest games besides.
inline constexpr int recentReplays = 1000;
/// How many of the latest games a trend takes in.
inline constexpr int gamesInTrend = 2000;

/// The verdict on the dig that lost a game. Empty for one that was given up or left.
using Cause = std::optional<sweeper::DigVerdict>;

struct PastGame {
    RoundId id;
    Table table;
    bool won = false;
    bool assisted = false;
    /// Empty for a win, and for a loss from before causes were kept.
    std::optional<Cause> cause;
    Millis time{};
    RoundStats stats;
    QDateTime date;
    bool hasReplay = false;
};

struct PastFilter {
    enum class Kind : std::uint8_t { All, Won, Lost, Assisted };

    GameId game = GameId::Rwb;
    /// All of the game's, when empty.
    std::optional<TableKey> table;
    Kind kind = Kind::All;
    /// If it is set, only the losses with this cause pass.
    std::optional<Cause> cause;
};

/// The latest games that had no help, the earliest first.
struct Trend {
    struct Game {
        bool won;
        Millis time;
        RoundStats stats;
        qint64 date;
    };

    std::vector<Game> games;
    /// This is the best time before those games. It is set only for a single table.
    std::optional<Millis> bestBefore;
};

/// Finished games, won or not.
class PastGames {
public:
    explicit PastGames(Database& database) : database_(database) {}

    int count(const PastFilter& filter);
    /// The latest first.
    std::vector<PastGame> page(const PastFilter& filter, int first, int most);

    // These two heed only the filter's game and table.
    Trend trend(const PastFilter& filter);
    std::map<Cause, int> lossesByCause(const PastFilter& filter);

private:
    Database& database_;
};

/// Stores a result's replay and the cause of a loss, within the result's transaction.
void keepForHistory(Connection& sql, const QVariant& result, const catalog::Record& record,
                    bool won);

} // namespace flagday::storage
