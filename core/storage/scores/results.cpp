#include "core/storage/scores/results.h"

#include "core/catalog/stars.h"
#include "core/formats/native/record_text.h"
#include "core/storage/scores/past_games.h"
#include "core/storage/scores/seen_boards.h"
#include "core/storage/scores/statistics.h"

namespace flagday::storage {
namespace {

QVariant touchTable(Connection& sql, const TableKey& key, const std::string& title, qint64 date) {
    sql.query(QString("INSERT INTO score_tables (%1, title, played_at) "
                      "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (%1) DO UPDATE SET "
                      "title = coalesce(nullif(excluded.title, ''), title), "
                      "played_at = excluded.played_at")
                  .arg(keyColumns),
              fieldsOf(key) << QString::fromStdString(key.layout.isEmpty() ? "" : title) << date);
    return findTable(sql, key);
}

/// Ranks a score that is not in its table yet. Of equal scores, the earlier stays ahead.
ScoreRank placeScore(Connection& sql, const QVariant& table, GameId game, qint64 cost, int moves) {
    const int ahead =
        sql.value("SELECT count(*) FROM results WHERE scored AND score_table = ? AND cost <= ?",
                  {table, cost})
            .toInt();
    ScoreRank scoreRank{.recorded = true, .rank = ahead + 1, .bestTime = ahead == 0};
    if (catalog::infoOf(game).ranksByMoves) {
        const QString shorter = "FROM results WHERE scored AND score_table = ? AND ";
        scoreRank.rankByMoves =
            1 + sql.value("SELECT count(*) " + shorter + "(moves, cost) <= (?, ?)",
                          {table, moves, cost})
                    .toInt();
        scoreRank.fewestMoves =
            sql.query("SELECT 1 " + shorter + "moves <= ? LIMIT 1", {table, moves}).empty();
    }
    return scoreRank;
}

} // namespace

ScoreRank Results::finish(const RoundId& id, const catalog::Record& record, Outcome outcome,
                          RoundStats stats, const QString& name) {
    if (!rulingOn(record).recorded) {
        return {};
    }
    const FinishedRound ending{id,    record, outcome == Outcome::Won,
                               stats, name,   QDateTime::currentMSecsSinceEpoch()};
    const auto scoreRank = std::make_shared<ScoreRank>();
    // A round's first result must not give way to a later one, so the subject is new each time.
    const bool written = database_.writeEventually(
        RoundId::createUuid().toString(),
        [ending, scoreRank](Connection& sql) { *scoreRank = enterResult(sql, ending); });
    return written ? *scoreRank : ScoreRank{.waiting = true};
}

void Results::rename(const RoundId& id, const QString& name) {
    database_.writeEventually("name " + id.toString(), "UPDATE results SET name = ? WHERE uuid = ?",
                              {name, fieldOf(id)});
}

ScoreRank enterResult(Connection& sql, const FinishedRound& ending) {
    const auto& [id, record, won, played, name, date] = ending;
    const History& history = record.history;
    const Ruling ruling = rulingOn(record);
    const bool assisted = ruling.assisted;
    const bool first = sql.query("SELECT 1 FROM results WHERE uuid = ?", {fieldOf(id)}).empty();
    const bool puzzle = record.settings.rules == RuleSet::Puzzle;
    const catalog::Mistakes mistakes = catalog::mistakesOf(record);
    const bool scored = first && won && !assisted && mistakes.all() == 0;
    RoundStats stats = played;
    if (puzzle && catalog::infoOf(ruling.table.game).ranksByMoves) {
        // Undo is free, but what it has shown of a hidden board is not.
        stats.moves = catalog::countedMoves(record);
    }
    sql.query("DELETE FROM rounds WHERE uuid = ?", {fieldOf(id)});

    const QString layout = layoutOf(record.puzzle.board);
    noteExposure(sql, layout, ruling.newExposures);
    if (won) {
        noteSolved(sql, layout, scored ? std::optional(history.elapsed) : std::nullopt);
    }
    if (!first) {
        return {};
    }

    const TableKey& key = ruling.table;
    const QVariant table = touchTable(sql, key, record.puzzle.title, date);
    const qint64 cost = key.access != Access::Direct ? history.scanSteps : history.elapsed.count();
    ScoreRank scoreRank =
        scored ? placeScore(sql, table, key.game, cost, stats.moves) : ScoreRank{.recorded = true};
    const QVariant best =
        sql.value("SELECT min(elapsed) FROM results WHERE scored AND score_table = ?", {table});
    if (!best.isNull() && key.access == Access::Direct) {
        scoreRank.bestBefore = millisIn(best);
    }
    const QVariant row =
        sql.insert("INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                   {fieldOf(id), fieldOf(key.game), table, won, assisted, scored, cost,
                    fieldOf(history.elapsed), history.scanSteps, stats.moves, stats.bumps,
                    stats.bbbv, name, date});
    // A pack's results are sent as the replays of its wins, helped or not.
    if (scored || (won && record.settings.origin == Origin::Designed)) {
        // The trace is most of a record's size, so only the best games keep theirs for good.
        catalog::Record lasting = record;
        lasting.trace.resize(scoreRank.inTopTen() ? record.trace.size() : 0);
        sql.query("INSERT INTO result_records VALUES (?, ?)", {row, formats::writeRecord(lasting)});
    }
    if (puzzle) {
        sql.query("REPLACE INTO puzzle_results VALUES (?, ?, ?, ?)",
                  {row, mistakes.slips, mistakes.guesses, mistakes.hints});
    }
    keepForHistory(sql, row, record, won);
    addToTotals(sql, key.game, table,
                {won, assisted || (won && !scored), rateOf(stats.bbbv, history.elapsed), puzzle});
    return scoreRank;
}

} // namespace flagday::storage
