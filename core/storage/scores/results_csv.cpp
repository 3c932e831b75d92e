#include "core/storage/scores/results_csv.h"

#include "core/catalog/games.h"
#include "core/storage/scores/csv.h"
#include "core/storage/sql/database.h"

namespace flagday::storage {

QByteArray resultsCsv(Connection& sql, char separator) {
    QByteArray csv = csvByteOrderMark;
    csv += "game,name,board,finished,width,height,mines,rules,deal,one_switch,repeat,won,assisted,"
           "milliseconds,scan_steps,moves,bumps,3bv,dwell\r\n";
    csv.replace(',', separator);
    const QString query = R"(
        SELECT name, title, printf('%s,%d,%d,%d,%s,%s,%d,%d,%d,%d,%d,%d,%d,%d,%d,%d',
            strftime('%Y-%m-%dT%H:%M:%SZ', finished_at / 1000, 'unixepoch'), width, height, mines,
            iif(mines = 0, '', iif(rules, 'atari', 'modern')),
            iif(layout <> '', '', CASE deal WHEN 0 THEN 'fair' WHEN 1 THEN 'random' WHEN 2 THEN 'open'
                WHEN 3 THEN 'easy' WHEN 4 THEN 'medium' WHEN 5 THEN 'hard' ELSE 'fiendish' END),
            one_switch = 1, repeat, won, assisted, elapsed, scan_steps, moves, bumps, bbbv,
            one_switch = 2)
        FROM results JOIN score_tables ON score_tables.id = score_table
        WHERE results.game = ? ORDER BY results.id)";
    for (const catalog::GameInfo& game : catalog::games()) {
        for (const Row& row : sql.query(query, {static_cast<int>(game.id)})) {
            csv += QByteArrayList{game.key, csvText(row[0].toString()), csvText(row[1].toString()),
                                  row[2].toByteArray().replace(',', separator)}
                       .join(separator) +
                   "\r\n";
        }
    }
    return csv;
}

} // namespace flagday::storage
