#include "core/storage/layouts.h"

#include "core/storage/fields.h"
#include "core/storage/table_key.h"

namespace flagday::storage {

void Layouts::remember(const catalog::Board& board, Meeting how) {
    database_.write([&](Connection& sql) { noteMeeting(sql, layoutOf(board), how); });
}

Familiarity Layouts::familiarity(const catalog::Board& board) {
    return familiarity(layoutOf(board));
}

Familiarity Layouts::familiarity(const QString& layout) {
    Familiarity known;
    database_.read([&](Connection& sql) { known = lookUpLayout(sql, layout); });
    return known;
}

void noteMeeting(Connection& sql, const QString& layout, Meeting how) {
    sql.query("INSERT INTO layouts (layout, meetings) VALUES (?, ?) "
              "ON CONFLICT (layout) DO UPDATE SET meetings = meetings | excluded.meetings",
              {layout, fieldOf(how)});
}

void noteSolved(Connection& sql, const QString& layout, std::optional<Millis> time) {
    sql.query("INSERT INTO layouts (layout, solved, best_time) VALUES (?, 1, ?) "
              "ON CONFLICT (layout) DO UPDATE SET solved = 1, best_time = "
              "coalesce(min(best_time, excluded.best_time), best_time, excluded.best_time)",
              {layout, time ? fieldOf(*time) : QVariant()});
}

Familiarity lookUpLayout(Connection& sql, const QString& layout) {
    const Rows rows =
        sql.query("SELECT meetings, solved, best_time FROM layouts WHERE layout = ?", {layout});
    if (rows.empty()) {
        return {};
    }
    const Row& row = rows.front();
    const auto met = [&](Meeting how) { return (row[0].toInt() & static_cast<int>(how)) != 0; };
    return {met(Meeting::Played), met(Meeting::Dealt), met(Meeting::Edited), row[1].toBool(),
            row[2].isNull() ? std::nullopt : std::optional(millisIn(row[2]))};
}

} // namespace flagday::storage
