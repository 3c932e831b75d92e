#include "core/storage/scores/seen_boards.h"

#include "core/storage/sql/database.h"
#include "core/storage/sql/fields.h"

namespace flagday::storage {

void SeenBoards::remember(const catalog::Board& board, Exposures how) {
    const QString layout = layoutOf(board);
    database_.writeEventually(QString("meeting %1 %2").arg(layout).arg(how.toInt()),
                              [=](Connection& sql) { noteExposure(sql, layout, how); });
}

BoardHistory SeenBoards::boardHistory(const catalog::Board& board) {
    return boardHistory(layoutOf(board));
}

BoardHistory SeenBoards::boardHistory(const QString& layout) {
    BoardHistory known;
    database_.readLatest([&](Connection& sql) { known = lookUpLayout(sql, layout); });
    return known;
}

QSet<QString> SeenBoards::solved() {
    QSet<QString> layouts;
    for (const Row& row : database_.readLatest("SELECT layout FROM layouts WHERE solved")) {
        layouts << row[0].toString();
    }
    return layouts;
}

void noteExposure(Connection& sql, const QString& layout, Exposures how) {
    sql.query("INSERT INTO layouts (layout, meetings) VALUES (?, ?) "
              "ON CONFLICT (layout) DO UPDATE SET meetings = meetings | excluded.meetings",
              {layout, how.toInt()});
}

void noteSolved(Connection& sql, const QString& layout, std::optional<Millis> time) {
    sql.query("INSERT INTO layouts (layout, solved, stars, best_time) VALUES (?, 1, 1, ?) "
              "ON CONFLICT (layout) DO UPDATE SET solved = 1, stars = max(stars, 1), best_time = "
              "coalesce(min(best_time, excluded.best_time), best_time, excluded.best_time)",
              {layout, time ? fieldOf(*time) : QVariant()});
}

BoardHistory lookUpLayout(Connection& sql, const QString& layout) {
    const Rows rows = sql.query(
        "SELECT meetings, solved, best_time, stars FROM layouts WHERE layout = ?", {layout});
    if (rows.empty()) {
        return {};
    }
    const Row& row = rows.front();
    return {Exposures::fromInt(row[0].toInt()), row[1].toBool(),
            row[2].isNull() ? std::nullopt : std::optional(millisIn(row[2])), row[3].toInt()};
}

} // namespace flagday::storage
