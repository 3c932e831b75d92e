#include "core/storage/backup/repair.h"

#include "core/formats/native/record_text.h"
#include "core/play/round.h"
#include "core/storage/library/library.h"
#include "core/storage/scores/results.h"
#include "core/storage/scores/rounds.h"
#include "core/storage/scores/statistics.h"
#include "core/storage/sql/schema.h"
#include "core/storage/sql/tables.h"

namespace flagday::storage {

namespace {

/// The rows' first field is an id, and their second a record.
void forEachRecord(Connection& sql, const QString& query,
                   const std::function<void(const QVariant&, const catalog::Record&)>& use) {
    for (const Row& row : sql.query(query)) {
        if (const auto record = formats::readRecord(row[1].toByteArray())) {
            use(row[0], *record);
        }
    }
}

void rebuildBoards(Connection& sql) {
    forEachRecord(sql, "SELECT * FROM board_records WHERE board NOT IN (SELECT id FROM boards)",
                  [&](const QVariant& id, const catalog::Record& record) {
                      insertBoard(sql, prepare(record.puzzle), id);
                  });
}

QStringList mendLibrary(Connection& sql) {
    QStringList lostTitles;
    for (const Row& row :
         sql.query("SELECT id, title, removed_at, (SELECT record FROM board_records "
                   "WHERE board = id), author FROM boards")) {
        if (auto record = formats::readRecord(row[3].toByteArray())) {
            // The row and the record may now be of two versions of the board.
            record->puzzle.title = row[1].toString().toStdString();
            record->puzzle.author = row[4].toString().toStdString();
            sql.query("UPDATE boards SET (game, layout, title, author, words) = (?, ?, ?, ?, ?) "
                      "WHERE id = ?",
                      prepare(record->puzzle).fields << row[0]);
            continue;
        }
        sql.query("DELETE FROM boards WHERE id = ?", {row[0]});
        if (row[2].isNull() && !row[1].toString().isEmpty()) {
            lostTitles << row[1].toString();
        }
    }
    // The id of a lost board may be given to a new one.
    sql.query("UPDATE pack_boards SET board = NULL WHERE board NOT IN (SELECT id FROM boards)");
    for (const char* table : {"drafts", "homes"}) {
        sql.query(QString("UPDATE %1 SET home_board = NULL "
                          "WHERE home_board NOT IN (SELECT id FROM boards)")
                      .arg(table));
    }
    return lostTitles;
}

void rebuildPacks(Connection& sql) {
    sql.query("INSERT INTO packs SELECT pack, '', count(board) > 0, '', '', '', NULL FROM "
              "pack_boards WHERE pack NOT IN (SELECT id FROM packs) GROUP BY pack");
}

void rebuildRounds(Connection& sql) {
    // Whether such a round had help is no longer known.
    forEachRecord(sql, "SELECT * FROM round_starts WHERE round NOT IN (SELECT id FROM rounds)",
                  [&](const QVariant& id, const catalog::Record& start) {
                      sql.query(
                          "INSERT OR IGNORE INTO rounds (id, uuid, slot, writer, assisted, "
                          "elapsed) SELECT ?, ?, ?, '', 1, coalesce(max(CAST(move AS "
                          "INTEGER)), 0) FROM round_moves WHERE round = ?",
                          {id, fieldOf(RoundId::createUuid()), slotOf(rulingOn(start).table), id});
                  });
    // The row of a round may be older than its moves, and then knows nothing of later help.
    const QString lastMove =
        "(SELECT max(CAST(move AS INTEGER)) FROM round_moves WHERE round = id)";
    sql.query(
        QString("UPDATE rounds SET elapsed = %1, assisted = max(assisted, 1) WHERE elapsed < %1")
            .arg(lastMove));
}

void mendRounds(Connection& sql) {
    sql.query("DELETE FROM rounds WHERE id NOT IN (SELECT round FROM round_starts)");
    // Moves after a gap cannot be played.
    sql.query("DELETE FROM round_moves WHERE (round, number) IN (SELECT round, number FROM "
              "(SELECT round, number, row_number() OVER (PARTITION BY round ORDER BY number) "
              "AS place FROM round_moves) WHERE number >= place)");
}

void mendResults(Connection& sql) {
    // The id of a lost result may be given to a new one.
    for (const char* table : {"recent_records", "losses", "puzzle_results", "mistakes"}) {
        sql.query(
            QString("DELETE FROM %1 WHERE result NOT IN (SELECT id FROM results)").arg(table));
    }
    forEachRecord(
        sql,
        "SELECT score_table, record FROM results JOIN result_records ON result = id WHERE "
        "score_table NOT IN (SELECT id FROM score_tables) GROUP BY score_table",
        [&](const QVariant& id, const catalog::Record& record) {
            sql.query(QString("INSERT OR IGNORE INTO score_tables (%1, title, id, "
                              "played_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0)")
                          .arg(keyColumns),
                      fieldsOf(rulingOn(record).table)
                          << QString::fromStdString(record.puzzle.title) << id);
        });
    sql.query("UPDATE results SET score_table = 0 "
              "WHERE score_table NOT IN (SELECT id FROM score_tables)");

    // A score's replay is all of it but the name and the date.
    std::vector<FinishedRound> unnamed;
    const QString orphans = "FROM result_records WHERE result NOT IN (SELECT id FROM results)";
    forEachRecord(
        sql, "SELECT * " + orphans, [&](const QVariant& id, const catalog::Record& record) {
            const auto round = Round::restore(
                catalog::startGame(record.puzzle.board, record.settings.rules), record.history);
            const QVariant date =
                sql.value("SELECT finished_at FROM results ORDER BY abs(id - ?) LIMIT 1", {id});
            if (round) {
                unnamed.push_back(
                    {RoundId::createUuid(),
                     record,
                     true,
                     round->game().stats(),
                     {},
                     date.isValid() ? date.toLongLong() : QDateTime::currentMSecsSinceEpoch()});
            }
        });
    sql.query("DELETE " + orphans);
    for (const FinishedRound& ending : unnamed) {
        enterResult(sql, ending);
    }
}

void rebuildTotals(Connection& sql) {

    sql.query("DELETE FROM totals");
    for (const Row& row :
         sql.query("SELECT game, score_table, won, assisted OR (won AND NOT scored), bbbv, "
                   "elapsed, id IN "
                   "(SELECT result FROM puzzle_results) FROM results ORDER BY finished_at, id")) {
        addToTotals(sql, static_cast<GameId>(row[0].toInt()), row[1],
                    {row[2].toBool(), row[3].toBool(), rateOf(row[4].toInt(), millisIn(row[5])),
                     row[6].toBool()});
    }
}

void mendSolvedMarks(Connection& sql) {
    sql.query("INSERT OR IGNORE INTO layouts SELECT layout, ?, max(won), "
              "min(CASE WHEN scored THEN elapsed END), max(won) FROM results JOIN score_tables "
              "ON score_tables.id = score_table WHERE layout <> '' GROUP BY layout",
              {fieldOf(Exposure::Played)});
}

void dropOrphans(Connection& sql) {
    for (const QString& table : tablesOf(sql)) {
        for (const Row& link :
             sql.query("SELECT [from], [table] FROM pragma_foreign_key_list(?)", {table})) {
            const QString parent = link[1].toString();
            sql.query(QString("DELETE FROM %1 WHERE %2 NOT IN (SELECT %3 FROM %4)")
                          .arg(table, link[0].toString(), keyOf(sql, parent).value(0), parent));
        }
    }
}

} // namespace

QStringList mend(Connection& sql, const std::set<QString>& lossy) {
    // Where a table is whole, a row that it lacks was deleted, and must stay so.
    if (lossy.contains("boards")) {
        rebuildBoards(sql);
    }
    if (lossy.contains("packs")) {
        rebuildPacks(sql);
    }
    if (lossy.contains("rounds")) {
        rebuildRounds(sql);
    }
    QStringList lostTitles = mendLibrary(sql);
    mendRounds(sql);
    mendResults(sql);
    if (lossy.contains("results") || lossy.contains("score_tables") || lossy.contains("totals")) {
        rebuildTotals(sql);
    }
    if (lossy.contains("layouts")) {
        mendSolvedMarks(sql);
    }
    dropOrphans(sql);
    return lostTitles;
}

} // namespace flagday::storage
