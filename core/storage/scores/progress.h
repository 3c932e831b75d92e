#pragma once

#include "core/catalog/record.h"

#include <QDate>

#include <set>

#include <QString>
#include <optional>
#include <vector>

namespace flagday::storage {

class Database;

/// A win without a hint, whose stars wait for the par of its board.
struct UnratedWin {
    QString id;
    catalog::Record record;
};

/// The stars of each board, and the days whose daily board was won.
class Progress {
public:
    explicit Progress(Database& database) : database_(database) {}

    /// A board keeps the most that it was ever given, as BoardHistory::stars.
    void award(const catalog::Board& board, int stars);

    void awaitPar(const catalog::Record& win);
    /// The wins of a release that gave no stars are among them.
    std::vector<UnratedWin> unrated();
    void rate(const UnratedWin& win, int stars);

    /// For a daily board that is opened on its own day. Whenever it is won, that day is credited.
    void noteDailyBegun(const catalog::Board& board, QDate day);
    /// Nothing for a board that was not opened on its own day.
    std::optional<QDate> dayBegun(const catalog::Board& board);
    void noteDailyWin(QDate day);
    std::set<QDate> dailyWins();

private:
    Database& database_;
};

/// Days in a row with a daily win.
struct Streak {
    /// Up to today, or to yesterday while today can still be won. Whoever travels west may have won
    /// tomorrow already.
    int current = 0;
    int longest = 0;
};

Streak streakOf(const std::set<QDate>& wins, QDate today);

} // namespace flagday::storage
