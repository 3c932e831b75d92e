#include "core/storage/scores/progress.h"

#include "core/formats/native/record_text.h"
#include "core/storage/scores/scoring.h"
#include "core/storage/sql/database.h"
#include <QUuid>

namespace flagday::storage {

void Progress::award(const catalog::Board& board, int stars) {
    const QString layout = layoutOf(board);
    database_.writeEventually(
        QString("stars %1 %2").arg(layout).arg(stars),
        "INSERT INTO layouts (layout, solved, stars) VALUES (?, 1, ?) "
        "ON CONFLICT (layout) DO UPDATE SET stars = max(stars, excluded.stars)",
        {layout, stars});
}

void Progress::awaitPar(const catalog::Record& win) {
    const QString id = QUuid::createUuid().toString(QUuid::Id128);
    database_.writeEventually(id, "REPLACE INTO unrated_wins VALUES (?, ?)",
                              {id, formats::writeRecord(win)});
}

std::vector<UnratedWin> Progress::unrated() {
    std::vector<UnratedWin> wins;
    for (const Row& row : database_.read("SELECT id, record FROM unrated_wins")) {
        if (auto record = formats::readRecord(row[1].toByteArray())) {
            wins.push_back({row[0].toString(), *std::move(record)});
        }
    }
    return wins;
}

void Progress::rate(const UnratedWin& win, int stars) {
    award(win.record.puzzle.board, stars);
    database_.writeEventually(win.id, "DELETE FROM unrated_wins WHERE id = ?", {win.id});
}

void Progress::noteDailyBegun(const catalog::Board& board, QDate day) {
    const QString layout = layoutOf(board);
    database_.writeEventually("begun " + layout, "REPLACE INTO dailies_begun VALUES (?, ?)",
                              {layout, day.toString(Qt::ISODate)});
}

std::optional<QDate> Progress::dayBegun(const catalog::Board& board) {
    for (const Row& row : database_.readLatest("SELECT day FROM dailies_begun WHERE layout = ?",
                                               {layoutOf(board)})) {
        return QDate::fromString(row[0].toString(), Qt::ISODate);
    }
    return std::nullopt;
}

void Progress::noteDailyWin(QDate day) {
    const QString date = day.toString(Qt::ISODate);
    database_.writeEventually("daily " + date, "INSERT OR IGNORE INTO daily_wins VALUES (?)",
                              {date});
}

std::set<QDate> Progress::dailyWins() {
    std::set<QDate> days;
    for (const Row& row : database_.readLatest("SELECT day FROM daily_wins")) {
        days.insert(QDate::fromString(row[0].toString(), Qt::ISODate));
    }
    days.erase(QDate());
    return days;
}

Streak streakOf(const std::set<QDate>& wins, QDate today) {
    Streak streak;
    int run = 0;
    for (const QDate day : wins) {
        run = wins.contains(day.addDays(-1)) ? run + 1 : 1;
        streak.longest = std::max(streak.longest, run);
        if (std::abs(day.daysTo(today)) <= 1) {
            streak.current = run;
        }
    }
    return streak;
}

} // namespace flagday::storage
