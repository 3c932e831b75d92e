#include "core/storage/scores/scores.h"

#include "core/formats/native/record_text.h"
#include "core/storage/sql/database.h"

namespace flagday::storage {

std::vector<Table> Scores::tables(GameId game) {
    std::vector<Table> tables;
    for (const Row& row :
         database_.read(QString("SELECT %1, title FROM score_tables WHERE game = ? "
                                "ORDER BY played_at DESC, id DESC")
                            .arg(keyColumns),
                        {fieldOf(game)})) {
        tables.push_back({keyIn(row), row.back().toString()});
    }
    return tables;
}

std::vector<Score> Scores::topTen(const TableKey& key, Ranking ranking) {
    Rows rows;
    database_.read([&](Connection& sql) {
        rows = sql.query(
            QString("SELECT uuid, name, elapsed, scan_steps, moves, bumps, bbbv, finished_at "
                    "FROM results WHERE scored AND score_table = ? ORDER BY %1, id LIMIT ?")
                .arg(ranking == Ranking::Fastest ? "cost" : "moves, cost"),
            {findTable(sql, key), topPlaces});
    });
    std::vector<Score> scores;
    for (const Row& row : rows) {
        scores.push_back(
            {RoundId(row[0].toString()), row[1].toString(), millisIn(row[2]), row[3].toInt(),
             RoundStats{row[4].toInt(), row[5].toInt(), row[6].toInt()}, dateIn(row[7])});
    }
    return scores;
}

std::optional<catalog::Record> Scores::record(const RoundId& id) {
    for (const Row& row : database_.read(
             "SELECT coalesce((SELECT record FROM recent_records WHERE result = id), "
             "(SELECT record FROM result_records WHERE result = id)) FROM results WHERE uuid = ?",
             {fieldOf(id)})) {
        if (auto record = formats::readRecord(row[0].toByteArray())) {
            return *std::move(record);
        }
    }
    return std::nullopt;
}

Statistics Scores::statistics(const TableKey& key) {
    Statistics found;
    database_.read([&](Connection& sql) { found = statisticsOfTable(sql, findTable(sql, key)); });
    return found;
}

Statistics Scores::statistics(GameId game) {
    Statistics found;
    database_.read([&](Connection& sql) { found = statisticsOfGame(sql, game); });
    return found;
}

} // namespace flagday::storage
