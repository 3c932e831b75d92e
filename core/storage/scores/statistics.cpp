#include "core/storage/scores/statistics.h"

#include "core/storage/sql/database.h"
#include "core/storage/sql/fields.h"

namespace flagday::storage {
namespace {

/// The results whose `column` holds `id`.
struct Scope {
    QString column;
    QVariant id;
    bool oneSize = false;
};

Scope gameScope(GameId game) {
    return {"game", fieldOf(game)};
}

Scope tableScope(const QVariant& table) {
    return {"score_table", table, true};
}

void addToScope(Connection& sql, const Scope& scope, const Played& played) {
    const auto update = [&](const QString& changes, QVariantList values) {
        sql.query("UPDATE totals SET " + changes + " WHERE scope = ? AND id = ?",
                  values << scope.column << scope.id);
    };
    sql.query("INSERT OR IGNORE INTO totals (scope, id) VALUES (?, ?)", {scope.column, scope.id});
    update("played = played + 1, won = won + ?, assisted = assisted + ?",
           {played.won, played.assisted});
    if (played.assisted) {
        return;
    }
    if (!played.won) {
        update("streak = 0", {});
        return;
    }
    update("scored = scored + 1, streak = streak + 1, best_streak = max(best_streak, streak + 1)",
           {});
    if (played.rate) {
        update("rated = rated + 1, rate_sum = rate_sum + ?, best_rate = max(best_rate, ?)",
               {*played.rate, *played.rate});
    }
}

/// The mean of `count` scores' figures, after the `skipped` least.
double meanOfRanks(Connection& sql, const Scope& scope, const QString& figure, int skipped,
                   int count) {
    return sql
        .value(QString("SELECT avg(%1) FROM (SELECT %1 FROM results WHERE scored AND %2 = ? "
                       "ORDER BY %1 LIMIT ? OFFSET ?)")
                   .arg(figure, scope.column),
               {scope.id, count, skipped})
        .toDouble();
}

Statistics statisticsOf(Connection& sql, const Scope& scope) {
    const Rows rows = sql.query("SELECT played, won, assisted, streak, best_streak, scored, rated, "
                                "best_rate, rate_sum FROM totals WHERE scope = ? AND id = ?",
                                {scope.column, scope.id});
    if (rows.empty()) {
        return {};
    }
    const Row& row = rows.front();
    Statistics statistics{row[0].toInt(), row[1].toInt(), row[2].toInt(), row[3].toInt(),
                          row[4].toInt()};
    if (const int scored = row[5].toInt(); scored > 0 && scope.oneSize) {
        const auto least = [&](const char* figure) {
            return meanOfRanks(sql, scope, figure, 0, 1);
        };
        const auto median = [&](const char* figure) {
            return meanOfRanks(sql, scope, figure, (scored - 1) / 2, 2 - scored % 2);
        };
        statistics.bestTime = Millis(qRound64(least("elapsed")));
        statistics.medianTime = Millis(qRound64(median("elapsed")));
        statistics.fewestMoves = qRound(least("moves"));
        statistics.medianMoves = median("moves");
    }
    if (const int rated = row[6].toInt(); rated > 0) {
        statistics.bestRate = row[7].toDouble();
        statistics.meanRate = row[8].toDouble() / rated;
    }
    return statistics;
}

} // namespace

std::optional<double> rateOf(int bbbv, Millis elapsed) {
    if (bbbv <= 0 || elapsed <= Millis(0)) {
        return std::nullopt;
    }
    return bbbv / std::chrono::duration<double>(elapsed).count();
}

void addToTotals(Connection& sql, GameId game, const QVariant& table, const Played& played) {
    if (!played.puzzle) {
        addToScope(sql, gameScope(game), played);
    }
    addToScope(sql, tableScope(table), played);
}

Statistics statisticsOfGame(Connection& sql, GameId game) {
    return statisticsOf(sql, gameScope(game));
}

Statistics statisticsOfTable(Connection& sql, const QVariant& table) {
    return statisticsOf(sql, tableScope(table));
}

} // namespace flagday::storage
