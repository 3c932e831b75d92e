#include "core/storage/scores/past_games.h"

#include "core/catalog/review.h"
#include "core/formats/native/record_text.h"
#include "core/storage/scores/exercises.h"
#include "core/storage/scores/table_key.h"
#include "core/storage/sql/database.h"

namespace flagday::storage {
namespace {

constexpr int givenUp = -1;

QVariant fieldOfCause(Cause cause) {
    return cause ? fieldOf(*cause) : givenUp;
}

Cause causeIn(const QVariant& field) {
    const int value = field.toInt();
    return value < 0 || value > static_cast<int>(sweeper::DigVerdict::Undecided)
               ? Cause()
               : static_cast<sweeper::DigVerdict>(value);
}

/// A condition with its values. It fits both `results` and `losses`.
struct Among {
    Among(Connection& sql, const PastFilter& filter)
        : condition(filter.table ? "score_table = ?" : "game = ?"),
          values{filter.table ? findTable(sql, *filter.table) : fieldOf(filter.game)} {}

    QString condition;
    QVariantList values;
};

constexpr const char* efficiencyColumn = "1. * bbbv / nullif(coalesce((SELECT clicks FROM "
                                         "result_clicks WHERE result = results.id), moves), 0)";

QString orderOf(const PastFilter& filter) {
    switch (filter.cause ? GameOrder::Latest : filter.order) {
    case GameOrder::Latest: break;
    case GameOrder::Time: return "elapsed, ";
    case GameOrder::Moves: return "moves, elapsed, ";
    case GameOrder::Rate: return "1. * bbbv / nullif(elapsed, 0) DESC, ";
    case GameOrder::Efficiency: return QString(efficiencyColumn) + " DESC, ";
    }
    return {};
}

int clearedMarkOf(GameId game) {
    return -1 - static_cast<int>(game);
}

void moveResults(Connection& sql, int from, int to) {
    for (const char* table : {"results", "score_tables", "losses"}) {
        sql.query(QString("UPDATE %1 SET game = ? WHERE game = ?").arg(table), {to, from});
    }
    sql.query("UPDATE totals SET id = ? WHERE scope = 'game' AND id = ?", {to, from});
}

/// Selects the ids of the results that pass, from an index alone.
QString idsPassing(const PastFilter& filter, Among& among) {
    if (filter.cause) {
        among.values << fieldOfCause(*filter.cause);
        return "SELECT result FROM losses WHERE " + among.condition + " AND cause = ?";
    }
    constexpr std::array kinds{"", " AND won", " AND NOT won", " AND assisted"};
    return "SELECT id FROM results WHERE " + among.condition +
           kinds.at(static_cast<std::size_t>(filter.kind)) +
           (filter.order == GameOrder::Latest ? "" : " AND won");
}

} // namespace

int PastGames::count(const PastFilter& filter) {
    int found = 0;
    database_.read([&](Connection& sql) {
        Among among(sql, filter);
        const QString ids = idsPassing(filter, among);
        found = sql.value("SELECT count(*) FROM (" + ids + ')', among.values).toInt();
    });
    return found;
}

std::vector<PastGame> PastGames::page(const PastFilter& filter, int first, int most) {
    Rows rows;
    database_.read([&](Connection& sql) {
        Among among(sql, filter);
        const QString ids = idsPassing(filter, among);
        rows = sql.query(
            QString("SELECT results.%1, title, uuid, won, assisted, cause, elapsed, moves, bumps, "
                    "bbbv, finished_at, results.id IN (SELECT result FROM recent_records) OR "
                    "results.id IN (SELECT result FROM result_records), iif(won, %3, NULL) FROM "
                    "results "
                    "LEFT JOIN score_tables ON score_tables.id = results.score_table "
                    "LEFT JOIN losses ON result = results.id "
                    "WHERE results.id IN (%2 ORDER BY %4 1 DESC LIMIT ? OFFSET ?) "
                    "ORDER BY %4 results.id DESC")
                .arg(keyColumns, ids, efficiencyColumn, orderOf(filter)),
            among.values << most << first);
    });
    std::vector<PastGame> games;
    for (const Row& whole : rows) {
        const Row row = whole.sliced(fieldsOf(TableKey()).size());
        games.push_back(
            {RoundId(row[1].toString()),
             {keyIn(whole), row[0].toString()},
             row[2].toBool(),
             row[3].toBool(),
             row[4].isNull() ? std::nullopt : std::make_optional(causeIn(row[4])),
             millisIn(row[5]),
             {row[6].toInt(), row[7].toInt(), row[8].toInt()},
             dateIn(row[9]),
             row[10].toBool(),
             row[11].toDouble() > 0 ? std::optional(row[11].toDouble()) : std::nullopt});
    }
    return games;
}

Trend PastGames::trend(const PastFilter& filter) {
    Rows rows;
    QVariant best;
    database_.read([&](Connection& sql) {
        const Among among(sql, filter);
        rows = sql.query(
            "SELECT won, elapsed, moves, bbbv, finished_at, id FROM results WHERE " +
                among.condition +
                (filter.table
                     ? " AND (scored OR NOT (won OR assisted))"
                     : " AND NOT assisted AND id NOT IN (SELECT result FROM puzzle_results)") +
                " ORDER BY id DESC LIMIT ?",
            among.values + QVariantList{gamesInTrend});
        if (filter.table && std::ssize(rows) == gamesInTrend) {
            best = sql.value("SELECT elapsed FROM results INDEXED BY table_times WHERE scored AND "
                             "score_table = ? AND id < ? ORDER BY elapsed LIMIT 1",
                             {among.values.front(), rows.back().back()});
        }
    });
    Trend trend{.bestBefore = best.isValid() ? std::optional(millisIn(best)) : std::nullopt};
    std::ranges::reverse(rows);
    for (const Row& row : rows) {
        trend.games.push_back({row.at(0).toBool(),
                               millisIn(row.at(1)),
                               {.moves = row.at(2).toInt(), .bbbv = row.at(3).toInt()},
                               row.at(4).toLongLong()});
    }
    return trend;
}

std::map<Cause, int> PastGames::lossesByCause(const PastFilter& filter) {
    std::map<Cause, int> counts;
    database_.read([&](Connection& sql) {
        const Among among(sql, filter);
        for (const Row& row : sql.query("SELECT cause, count(*) FROM losses WHERE " +
                                            among.condition + " GROUP BY cause",
                                        among.values)) {
            counts[causeIn(row[0])] = row[1].toInt();
        }
    });
    return counts;
}

bool PastGames::clear(GameId game) {
    return database_.write([mark = clearedMarkOf(game), game](Connection& sql) {
        for (const char* table : {"result_records", "recent_records", "result_clicks", "losses",
                                  "puzzle_results", "mistakes"}) {
            sql.query(
                QString("DELETE FROM %1 WHERE result IN (SELECT id FROM results WHERE game = ?)")
                    .arg(table),
                {mark});
        }
        sql.query("DELETE FROM totals WHERE (scope = 'game' AND id = ?) OR (scope = 'score_table' "
                  "AND id IN (SELECT id FROM score_tables WHERE game = ?))",
                  {mark, mark});
        sql.query("DELETE FROM results WHERE game = ?", {mark});
        sql.query("DELETE FROM score_tables WHERE game = ?", {mark});
        moveResults(sql, static_cast<int>(game), mark);
    });
}

bool PastGames::canUndoClear(GameId game) {
    const auto any = [this](int field) {
        return !database_.read("SELECT 1 FROM score_tables WHERE game = ? LIMIT 1", {field})
                    .empty();
    };
    return any(clearedMarkOf(game)) && !any(static_cast<int>(game));
}

bool PastGames::undoClear(GameId game) {
    return canUndoClear(game) && database_.write([game](Connection& sql) {
        moveResults(sql, clearedMarkOf(game), static_cast<int>(game));
    });
}

void keepForHistory(Connection& sql, const QVariant& result, const catalog::Record& record,
                    bool won) {
    if (const auto clicks = clicksIn(record.trace)) {
        sql.query("REPLACE INTO result_clicks VALUES (?, ?)", {result, *clicks});
    }
    if (!won) {
        const auto fatal = catalog::fatalDigOf(record);
        sql.query("REPLACE INTO losses SELECT id, game, score_table, ? FROM results WHERE id = ?",
                  {fieldOfCause(fatal ? Cause(fatal->dig.verdict) : Cause()), result});
        if (fatal && !fatal->hindsight.hint.steps.empty()) {
            keepMistake(sql, result, record, fatal->hindsight);
        }
    }
    sql.query("REPLACE INTO recent_records SELECT id, uuid, ? FROM results WHERE id = ?",
              {formats::writeRecord(record), result});
    sql.query("DELETE FROM recent_records WHERE result <= ?",
              {result.toLongLong() - recentReplays});
}

} // namespace flagday::storage
