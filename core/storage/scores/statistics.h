#pragma once

#include "core/base/millis.h"
#include "core/play/terms.h"
#include "core/storage/sql/connection.h"

namespace flagday::storage {

/// Assisted games count as played, and as won if they were, but touch nothing below `assisted`.
/// Times, rates and moves are those of wins. A whole game has no times and no moves, which boards
/// of different sizes cannot share.
struct Statistics {
    int played = 0;
    int won = 0;
    int assisted = 0;
    int streak = 0;
    int bestStreak = 0;
    std::optional<Millis> bestTime;
    std::optional<Millis> medianTime;
    /// 3BV a second.
    std::optional<double> bestRate;
    std::optional<double> meanRate;
    std::optional<int> fewestMoves;
    std::optional<double> medianMoves;
};

/// 3BV a second. A board that falls to its first dig takes no time, and so has no rate.
std::optional<double> rateOf(int bbbv, Millis elapsed);

struct Played {
    bool won;
    bool assisted;
    std::optional<double> rate;
    /// It counts for its board's table alone.
    bool puzzle = false;
};

// Totals are kept up as games end, so that reading them does not slow down over the years.
void addToTotals(Connection& sql, GameId game, const QVariant& table, const Played& played);
Statistics statisticsOfGame(Connection& sql, GameId game);
Statistics statisticsOfTable(Connection& sql, const QVariant& table);

} // namespace flagday::storage
