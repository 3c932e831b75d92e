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
    /// 3BV solved for each click of a win. A game from before clicks were kept counts its moves.
    std::optional<double> efficiency;
};

/// Every order but Latest lists wins only, the best first.
enum class GameOrder : std::uint8_t { Latest, Time, Moves, Rate, Efficiency };

struct PastFilter {
    enum class Kind : std::uint8_t { All, Won, Lost, Assisted };

    GameId game = GameId::Rwb;
    /// All of the game's, when empty.
    std::optional<TableKey> table;
    Kind kind = Kind::All;
    /// If it is set, only the losses with this cause pass.
    std::optional<Cause> cause;
    GameOrder order = GameOrder::Latest;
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
    std::vector<PastGame> page(const PastFilter& filter, int first, int most);

    // These two heed only the filter's game and table.
    Trend trend(const PastFilter& filter);
    std::map<Cause, int> lossesByCause(const PastFilter& filter);

    /// Takes a game's results out of every table and figure. Stars, solved marks and the streak
    /// stay. Those that were cleared before are deleted for good.
    bool clear(GameId game);
    /// Whether the game has cleared results, and no new one that they would have to be merged with.
    bool canUndoClear(GameId game);
    bool undoClear(GameId game);

private:
    Database& database_;
};

/// Stores a result's replay and the cause of a loss, within the result's transaction.
void keepForHistory(Connection& sql, const QVariant& result, const catalog::Record& record,
                    bool won);

} // namespace flagday::storage
