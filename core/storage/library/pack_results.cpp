#include "core/storage/library/pack_results.h"

#include "core/catalog/stars.h"
#include "core/formats/limits.h"
#include "core/formats/native/record_text.h"
#include "core/play/round.h"
#include "core/storage/scores/csv.h"
#include "core/storage/scores/rounds.h"
#include "core/storage/scores/scoring.h"
#include "core/storage/sql/database.h"

#include <QDateTime>
#include <QHash>

#include <algorithm>
#include <numeric>

namespace flagday::storage {
namespace {

std::optional<CheckedAttempt> checkAttempt(const formats::Attempt& attempt) {
    const catalog::Record& replay = attempt.replay;
    const auto round = Round::restore(
        catalog::startGame(replay.puzzle.board, replay.settings.rules), replay.history);
    if (!round) {
        return std::nullopt;
    }
    const auto [slips, guesses, hints] = catalog::mistakesOf(replay);
    return CheckedAttempt{.attempt = attempt,
                          .outcome = round->outcome(),
                          .assisted = round->assisted(),
                          .moves = round->game().stats().moves,
                          .slips = slips,
                          .guesses = guesses,
                          .hints = hints};
}

/// The board that has taken the place of the attempt's own.
std::optional<std::size_t> successorOf(const formats::Attempt& attempt,
                                       std::span<const PackEntry> boards) {
    const QString id = QString::fromStdString(attempt.boardId);
    const QString title = QString::fromStdString(attempt.replay.puzzle.title);
    const auto found = std::ranges::find_if(boards, [&](const PackEntry& board) {
        return !id.isEmpty() && !board.uuid.isEmpty() ? board.uuid == id
                                                      : !title.isEmpty() && board.title == title;
    });
    return found == boards.end() ? std::nullopt
                                 : std::optional<std::size_t>(found - boards.begin());
}

QByteArrayList figuresOf(const Mark& mark) {
    const auto number = [](auto value) { return QByteArray::number(static_cast<qint64>(value)); };
    const CheckedAttempt* win = mark.bestWin();
    QByteArrayList figures{"0", "", "", "", "", ""};
    if (win != nullptr) {
        const catalog::Record& replay = win->attempt.replay;
        figures = {"1",
                   number(win->assisted),
                   number(replay.settings.repeat),
                   number(replay.history.elapsed.count()),
                   number(win->moves),
                   number(win->ofEarlierVersion)};
    }
    std::optional<std::int64_t> latest;
    for (const CheckedAttempt& checked : mark.attempts) {
        latest = std::max(latest, checked.attempt.date);
    }
    return figures +
           QByteArrayList{
               number(mark.attempts.size()), number(mark.total(&CheckedAttempt::slips)),
               number(mark.total(&CheckedAttempt::guesses)),
               number(mark.total(&CheckedAttempt::hints)),
               latest
                   ? QDateTime::fromMSecsSinceEpoch(*latest).toString("yyyy-MM-dd HH:mm").toLatin1()
                   : QByteArray()};
}

} // namespace

std::vector<formats::Attempt> attemptsAt(Database& database, std::span<const PackEntry> boards) {
    QHash<QString, std::string> ids;
    for (const PackEntry& board : boards) {
        ids.insert(board.layout, board.uuid.toStdString());
    }
    std::vector<formats::Attempt> attempts;
    const auto add = [&](catalog::Record record, qint64 date) {
        if (const QString layout = layoutOf(record.puzzle.board); ids.contains(layout)) {
            // The pointer's path and the note would be most of the file.
            record.trace.clear();
            record.puzzle.note.clear();
            attempts.push_back({std::move(record), date, ids[layout]});
        }
    };
    for (const Row& row : database.read(
             "SELECT layout, finished_at, coalesce(kept.record, recent.record) FROM results JOIN "
             "score_tables ON score_tables.id = score_table LEFT JOIN result_records AS kept ON "
             "kept.result = results.id LEFT JOIN recent_records AS recent ON recent.uuid = "
             "results.uuid WHERE layout <> '' ORDER BY results.id")) {
        if (auto record = formats::readRecord(ids.contains(row[0].toString()) ? row[2].toByteArray()
                                                                              : QByteArray())) {
            add(*std::move(record), row[1].toLongLong());
        }
    }
    Rounds rounds(database);
    for (const SavedRound& round : rounds.list(formats::maxBoardsInPack)) {
        if (auto record =
                round.settings.origin == Origin::Designed ? rounds.load(round.id) : std::nullopt) {
            add(*std::move(record), round.savedAt.toMSecsSinceEpoch());
        }
    }
    return attempts;
}

const CheckedAttempt* Mark::bestWin() const {
    const auto best = std::ranges::min_element(attempts, {}, [](const CheckedAttempt& one) {
        const catalog::Record& replay = one.attempt.replay;
        return std::tuple(one.outcome != Outcome::Won, one.ofEarlierVersion, one.assisted,
                          replay.settings.repeat, replay.history.elapsed);
    });
    return best != attempts.end() && best->outcome == Outcome::Won ? &*best : nullptr;
}

int Mark::total(int CheckedAttempt::*figure) const {
    return std::transform_reduce(attempts.begin(), attempts.end(), 0, std::plus(),
                                 std::mem_fn(figure));
}

int PlayerRow::solved() const {
    return static_cast<int>(
        std::ranges::count_if(marks, [](const Mark& mark) { return mark.bestWin() != nullptr; }));
}

PlayerRow checkResults(const formats::Results& results, std::span<const PackEntry> boards,
                       const TaskControl& control) {
    PlayerRow row{QString::fromStdString(results.player), std::vector<Mark>(boards.size())};
    for (const formats::Attempt& attempt : results.attempts) {
        auto checked = control.stop.stop_requested() ? std::nullopt : checkAttempt(attempt);
        if (!checked) {
            continue;
        }
        const QString layout = layoutOf(attempt.replay.puzzle.board);
        checked->ofEarlierVersion = std::ranges::count(boards, layout, &PackEntry::layout) == 0;
        const auto successor =
            checked->ofEarlierVersion ? successorOf(attempt, boards) : std::nullopt;
        for (std::size_t place = 0; place < boards.size(); ++place) {
            if (boards[place].layout == layout || place == successor) {
                row.marks[place].attempts.push_back(*checked);
            }
        }
        row.otherWins +=
            checked->ofEarlierVersion && !successor && checked->outcome == Outcome::Won ? 1 : 0;
    }
    return row;
}

QByteArray playersCsv(std::span<const PlayerRow> players, std::span<const PackEntry> boards,
                      char separator) {
    QByteArray csv = QByteArray(csvByteOrderMark) +
                     "player,number,board,solved,assisted,repeat,milliseconds,moves,earlier_"
                     "version,attempts,slips,guesses,hints,last_played\r\n";
    csv.replace(',', separator);
    for (const PlayerRow& player : players) {
        for (std::size_t place = 0; place < boards.size(); ++place) {
            const QByteArrayList names{csvText(player.name), QByteArray::number(place + 1),
                                       csvText(boards[place].title)};
            csv += (names + figuresOf(player.marks[place])).join(separator) + "\r\n";
        }
    }
    return csv;
}

} // namespace flagday::storage
