#pragma once

#include "tests/core/storage/samples.h"

namespace flagday::storage::samples {

inline constexpr int gameCount = 100'000;
inline constexpr int longestTime = 200'000;

/// One game is finished in the ordinary way, and copied with other times and moves.
inline void addManyGames(Store& store) {
    win(store, dealt(beginner), longestTime, "Ann", {.moves = 50, .bbbv = 20});
    store.database.write([](Connection& sql) {
        sql.query(
            "WITH RECURSIVE copies (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies "
            "WHERE n < ?) INSERT INTO results SELECT n, hex(randomblob(18)), game, "
            "score_table, won, assisted, scored, time, time, scan_steps, 10 + n % 81, bumps, "
            "bbbv, name, finished_at FROM results, (SELECT n, n * 7919 % ? AS time FROM copies)",
            {gameCount, longestTime});
        sql.query("REPLACE INTO result_records SELECT id, record FROM results, result_records");
        sql.query("UPDATE totals SET played = ?, scored = ?", {gameCount, gameCount});
    });
}

} // namespace flagday::storage::samples
