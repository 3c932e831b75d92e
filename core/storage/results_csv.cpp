#include "core/storage/results_csv.h"

#include "core/catalog/games.h"

#include <QRegularExpression>

namespace flagday::storage {
namespace {

constexpr const char* byteOrderMark = "\xEF\xBB\xBF";

/// Quotes a user's text, with an apostrophe wherever a spreadsheet could see a formula begin.
/// One that parts its cells by semicolons or tabs would begin a cell after those too.
QByteArray harmless(QString text) {
    static const QRegularExpression formula(
        R"((^|[;\t\r\n])(?=[\s"\x00]*[=+\-@\x{FF1D}\x{FF0B}\x{FF0D}\x{FF20}]))",
        QRegularExpression::UseUnicodePropertiesOption);
    return '"' + text.replace(formula, "\\1'").toUtf8().replace('"', "\"\"") + '"';
}

} // namespace

QByteArray resultsCsv(Connection& sql) {
    QByteArray csv = byteOrderMark;
    csv += "game,name,board,finished,width,height,mines,rules,deal,one_switch,repeat,won,assisted,"
           "milliseconds,scan_steps,moves,bumps,3bv,dwell\r\n";
    const QString query = R"(
        SELECT name, title, printf('%s,%d,%d,%d,%s,%s,%d,%d,%d,%d,%d,%d,%d,%d,%d,%d',
            strftime('%Y-%m-%dT%H:%M:%SZ', finished_at / 1000, 'unixepoch'), width, height, mines,
            iif(mines = 0, '', iif(rules, 'atari', 'modern')),
            iif(layout <> '', '', iif(deal = 2, 'open', iif(deal, 'random', 'fair'))),
            one_switch = 1, repeat, won, assisted, elapsed, scan_steps, moves, bumps, bbbv,
            one_switch = 2)
        FROM results JOIN score_tables ON score_tables.id = score_table
        WHERE results.game = ? ORDER BY results.id)";
    for (const catalog::GameInfo& game : catalog::games()) {
        for (const Row& row : sql.query(query, {static_cast<int>(game.id)})) {
            csv += QByteArray(game.key) + ',' + harmless(row[0].toString()) + ',' +
                   harmless(row[1].toString()) + ',' + row[2].toByteArray() + "\r\n";
        }
    }
    return csv;
}

} // namespace flagday::storage
