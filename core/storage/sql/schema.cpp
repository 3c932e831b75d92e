#include "core/storage/sql/schema.h"

#include <array>

namespace flagday::storage {
namespace {

// Times are in milliseconds, and dates in milliseconds since 1970. Games, rule sets and deals are
// the values of their enums. Records lie apart from the rows that are searched or often updated.
constexpr const char* firstSchema = R"(
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY, uuid TEXT NOT NULL UNIQUE, slot TEXT NOT NULL UNIQUE,
    writer TEXT NOT NULL, elapsed INTEGER NOT NULL DEFAULT 0, assisted INTEGER NOT NULL,
    scan_steps INTEGER NOT NULL DEFAULT 0, saved_at INTEGER NOT NULL DEFAULT 0);
CREATE TABLE round_starts (
    round INTEGER PRIMARY KEY REFERENCES rounds ON DELETE CASCADE, record BLOB NOT NULL);
CREATE TABLE round_moves (
    round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE, number INTEGER NOT NULL,
    move TEXT NOT NULL, PRIMARY KEY (round, number)) WITHOUT ROWID;

CREATE TABLE score_tables (
    id INTEGER PRIMARY KEY, game INTEGER NOT NULL, width INTEGER NOT NULL,
    height INTEGER NOT NULL, mines INTEGER NOT NULL, layout TEXT NOT NULL, rules INTEGER NOT NULL,
    deal INTEGER NOT NULL, one_switch INTEGER NOT NULL, repeat INTEGER NOT NULL,
    title TEXT NOT NULL, played_at INTEGER NOT NULL,
    UNIQUE (game, width, height, mines, layout, rules, deal, one_switch, repeat));
CREATE TABLE results (
    id INTEGER PRIMARY KEY, uuid TEXT NOT NULL UNIQUE, game INTEGER NOT NULL,
    score_table INTEGER NOT NULL, won INTEGER NOT NULL, assisted INTEGER NOT NULL,
    scored INTEGER NOT NULL, cost INTEGER NOT NULL, elapsed INTEGER NOT NULL,
    scan_steps INTEGER NOT NULL, moves INTEGER NOT NULL, bumps INTEGER NOT NULL,
    bbbv INTEGER NOT NULL, name TEXT NOT NULL, finished_at INTEGER NOT NULL);
CREATE INDEX table_costs ON results (score_table, cost) WHERE scored;
CREATE INDEX table_times ON results (score_table, elapsed) WHERE scored;
CREATE INDEX table_moves ON results (score_table, moves, cost) WHERE scored;
CREATE INDEX game_times ON results (game, elapsed) WHERE scored;
CREATE INDEX game_moves ON results (game, moves) WHERE scored;
CREATE TABLE result_records (result INTEGER PRIMARY KEY, record BLOB NOT NULL);
CREATE TABLE totals (
    scope TEXT NOT NULL, id INTEGER NOT NULL, played INTEGER NOT NULL DEFAULT 0,
    won INTEGER NOT NULL DEFAULT 0, assisted INTEGER NOT NULL DEFAULT 0,
    scored INTEGER NOT NULL DEFAULT 0, streak INTEGER NOT NULL DEFAULT 0,
    best_streak INTEGER NOT NULL DEFAULT 0, rated INTEGER NOT NULL DEFAULT 0,
    best_rate REAL NOT NULL DEFAULT 0, rate_sum REAL NOT NULL DEFAULT 0,
    PRIMARY KEY (scope, id)) WITHOUT ROWID;

CREATE TABLE layouts (
    layout TEXT PRIMARY KEY, meetings INTEGER NOT NULL DEFAULT 0,
    solved INTEGER NOT NULL DEFAULT 0, best_time INTEGER) WITHOUT ROWID;
CREATE TABLE boards (
    id INTEGER PRIMARY KEY AUTOINCREMENT, game INTEGER NOT NULL, layout TEXT NOT NULL,
    title TEXT NOT NULL, author TEXT NOT NULL, words TEXT NOT NULL, removed_at INTEGER);
CREATE INDEX board_layouts ON boards (layout);
CREATE TABLE board_records (
    board INTEGER PRIMARY KEY REFERENCES boards ON DELETE CASCADE, record BLOB NOT NULL);
CREATE TABLE drafts (game INTEGER PRIMARY KEY, draft BLOB)
)";

// A board whose `removed_at` is negative is part of an import that began at minus that time.
constexpr const char* secondSchema = R"(
CREATE TABLE board_versions (
    id INTEGER PRIMARY KEY, board INTEGER NOT NULL REFERENCES boards ON DELETE CASCADE,
    replaced_at INTEGER NOT NULL, undoable INTEGER NOT NULL, record BLOB NOT NULL);
CREATE INDEX versions_of_boards ON board_versions (board);
CREATE TABLE homes (
    layout TEXT PRIMARY KEY, home_board INTEGER, home_file TEXT NOT NULL) WITHOUT ROWID;

ALTER TABLE drafts RENAME TO drafts_by_game;
CREATE TABLE drafts (
    uuid TEXT PRIMARY KEY, game INTEGER NOT NULL, words TEXT NOT NULL, home_board INTEGER,
    home_file TEXT NOT NULL, home_title TEXT NOT NULL, home_digest TEXT NOT NULL,
    editing INTEGER NOT NULL,
    saved_at INTEGER NOT NULL, removed_at INTEGER, draft BLOB NOT NULL);
INSERT INTO drafts SELECT lower(hex(randomblob(16))), game, '', NULL, '', '', '', 0, 0, NULL, draft
    FROM drafts_by_game WHERE draft IS NOT NULL;
DROP TABLE drafts_by_game
)";

// Every solved board has a star. The shortest win of each board of Red, White and Blue waits to be
// given more, and a daily board has its date in its title. A pack's `removed_at` is as a board's,
// and `board` is the library's board that an own pack follows.
constexpr const char* thirdSchema = R"(
ALTER TABLE layouts ADD COLUMN stars INTEGER NOT NULL DEFAULT 0;
UPDATE layouts SET stars = solved;
CREATE TABLE unrated_wins (id TEXT PRIMARY KEY, record BLOB NOT NULL);
INSERT INTO unrated_wins SELECT uuid, record FROM (
    SELECT uuid, record, min(moves) FROM results JOIN result_records ON result = results.id
    JOIN score_tables ON score_tables.id = score_table
    WHERE results.game = 0 AND layout <> '' GROUP BY layout);
CREATE TABLE daily_wins (day TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT OR IGNORE INTO daily_wins SELECT date(finished_at / 1000, 'unixepoch') AS day FROM results
    JOIN result_records ON result = results.id JOIN score_tables ON score_tables.id = score_table
    WHERE layout <> '' AND instr(title, day) AND instr(CAST(record AS TEXT), 'origin: daily');
CREATE TABLE packs (
    id INTEGER PRIMARY KEY AUTOINCREMENT, uuid TEXT NOT NULL, own INTEGER NOT NULL,
    title TEXT NOT NULL, author TEXT NOT NULL, note TEXT NOT NULL, removed_at INTEGER);
CREATE TABLE pack_boards (
    id INTEGER PRIMARY KEY, pack INTEGER NOT NULL REFERENCES packs ON DELETE CASCADE,
    place INTEGER NOT NULL, uuid TEXT NOT NULL, layout TEXT NOT NULL, title TEXT NOT NULL,
    board INTEGER, record BLOB NOT NULL);
CREATE INDEX boards_of_packs ON pack_boards (pack, place)
)";

// A loss's `cause` is a DigVerdict, or -1 for giving up. A round's trace holds for as many moves as
// it says. The `uuid` of a recent record is that of its result.
constexpr const char* fourthSchema = R"(
CREATE TABLE recent_records (
    result INTEGER PRIMARY KEY, uuid TEXT NOT NULL, record BLOB NOT NULL);
CREATE TABLE losses (
    result INTEGER PRIMARY KEY, game INTEGER NOT NULL, score_table INTEGER NOT NULL,
    cause INTEGER NOT NULL);
CREATE INDEX table_losses ON losses (score_table, cause);
CREATE INDEX game_losses ON losses (game, cause);
CREATE INDEX table_results ON results (score_table, id, won, assisted);
CREATE INDEX game_results ON results (game, id, won, assisted);
DROP INDEX game_times;
DROP INDEX game_moves;
CREATE TABLE round_traces (
    round INTEGER PRIMARY KEY REFERENCES rounds ON DELETE CASCADE, moves INTEGER NOT NULL,
    trace BLOB NOT NULL)
)";

// A daily board is noted when it is opened on its own day. Days used to turn at midnight UTC, so a
// streak that is still open by that clock is given the day that the local date has already passed.
// From this version on, a board that was taken out of its pack has the `place` -1, and a
// result that was cleared has the `game` -1 minus its own, as do its table, its loss and its
// totals.
constexpr const char* fifthSchema = R"(
CREATE TABLE dailies_begun (layout TEXT PRIMARY KEY, day TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE result_clicks (result INTEGER PRIMARY KEY, clicks INTEGER NOT NULL);
INSERT OR IGNORE INTO daily_wins SELECT date('now')
    WHERE date('now', 'localtime') > date('now') AND date('now', '-1 day') IN daily_wins
)";

// A result that is in `puzzle_results` is outside its game's totals. A mistake's `pattern` is a
// sweeper::Pattern, and its `record` goes once it has been practised. In `rounds`, an `assisted`
// over 1 is now one more than the number of hints.
constexpr const char* sixthSchema = R"(
CREATE TABLE puzzle_results (
    result INTEGER PRIMARY KEY, slips INTEGER NOT NULL, guesses INTEGER NOT NULL,
    hints INTEGER NOT NULL);
CREATE TABLE mistakes (
    result INTEGER PRIMARY KEY, pattern INTEGER NOT NULL, solved_on TEXT, record BLOB)
)";

// An own pack's `digest` is of what it held when it was last sent. The `pack` of a player's results
// is a MarkbookKey, so that they outlast the row of any one revision.
constexpr const char* seventhSchema = R"(
CREATE TABLE pack_revisions (
    pack INTEGER PRIMARY KEY REFERENCES packs ON DELETE CASCADE, revision INTEGER NOT NULL,
    digest TEXT NOT NULL);
CREATE TABLE markbook (
    pack TEXT NOT NULL, player TEXT NOT NULL, results BLOB NOT NULL, PRIMARY KEY (pack, player))
)";

/// Each script leads from the version that is its index to the next. A released one never changes.
constexpr std::array<const char*, schemaVersion> upgrades{
    firstSchema, secondSchema, thirdSchema, fourthSchema, fifthSchema, sixthSchema, seventhSchema};

} // namespace

int versionOf(Connection& connection) {
    return connection.value("PRAGMA user_version").toInt();
}

void upgradeSchema(Connection& connection, int target) {
    connection.query("BEGIN IMMEDIATE");
    for (int version = std::max(versionOf(connection), 0); version < target; ++version) {
        for (const QString& statement : QString(upgrades.at(version)).split(';')) {
            connection.query(statement);
        }
        connection.query(QString("PRAGMA user_version = %1").arg(version + 1));
    }
    connection.query("COMMIT");
}

QStringList tablesOf(Connection& connection) {
    QStringList names;
    for (const Row& row :
         connection.query("SELECT name FROM main.sqlite_master WHERE type = 'table' "
                          "AND name NOT GLOB 'sqlite_*' ORDER BY rowid")) {
        names << row[0].toString();
    }
    return names;
}

} // namespace flagday::storage
