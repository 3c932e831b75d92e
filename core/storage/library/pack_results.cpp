#include "core/storage/library/pack_results.h"

#include "core/formats/native/record_text.h"
#include "core/play/round.h"
#include "core/storage/scores/csv.h"
#include "core/storage/scores/scoring.h"
#include "core/storage/sql/database.h"

namespace flagday::storage {

std::vector<catalog::Record> bestWins(Database& database, std::span<const PackEntry> boards) {
    QHash<QString, QByteArray> best;
    for (const Row& row : database.read(
             "SELECT layout, record FROM results JOIN result_records ON result = results.id "
             "JOIN score_tables ON score_tables.id = score_table WHERE won AND layout <> '' ORDER "
             "BY scored, repeat DESC, elapsed DESC")) {
        best[row[0].toString()] = row[1].toByteArray();
    }
    std::vector<catalog::Record> wins;
    for (const PackEntry& board : boards) {
        if (auto record = formats::readRecord(best.take(board.layout))) {
            wins.push_back(*std::move(record));
        }
    }
    return wins;
}

int PlayerRow::solved() const {
    return static_cast<int>(
        std::ranges::count_if(wins, [](const auto& win) { return win.has_value(); }));
}

PlayerRow checkResults(const formats::Results& results, std::span<const PackEntry> boards) {
    using enum CheckedWin::Kind;
    PlayerRow row{QString::fromStdString(results.player),
                  std::vector<std::optional<CheckedWin>>(boards.size())};
    for (const catalog::Record& replay : results.replays) {
        const auto round = Round::restore(
            catalog::startGame(replay.puzzle.board, replay.settings.rules), replay.history);
        const QString layout =
            round && round->outcome() == Outcome::Won ? layoutOf(replay.puzzle.board) : QString();
        bool matched = false;
        for (std::size_t place = 0; place < boards.size(); ++place) {
            if (boards[place].layout == layout) {
                row.wins[place] = {round->assisted()        ? Assisted
                                   : replay.settings.repeat ? Repeat
                                                            : FirstAttempt,
                                   replay.history.elapsed, round->game().stats().moves, replay};
                matched = true;
            }
        }
        row.unmatched += matched ? 0 : 1;
    }
    return row;
}

QByteArray playersCsv(std::span<const PlayerRow> players, std::span<const PackEntry> boards,
                      char separator) {
    QByteArray csv = QByteArray(csvByteOrderMark) +
                     "player,number,board,solved,assisted,repeat,milliseconds,moves\r\n";
    csv.replace(',', separator);
    for (const PlayerRow& player : players) {
        for (std::size_t place = 0; place < boards.size(); ++place) {
            const auto& win = player.wins[place];
            const QString figures = !win ? "0,,,,"
                                         : QString("1,%1,%2,%3,%4")
                                               .arg(win->kind == CheckedWin::Kind::Assisted ? 1 : 0)
                                               .arg(win->replay.settings.repeat ? 1 : 0)
                                               .arg(win->time.count())
                                               .arg(win->moves);
            csv += QByteArrayList{csvText(player.name), QByteArray::number(place + 1),
                                  csvText(boards[place].title),
                                  figures.toLatin1().replace(',', separator)}
                       .join(separator) +
                   "\r\n";
        }
    }
    return csv;
}

} // namespace flagday::storage
