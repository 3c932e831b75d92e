#include "core/storage/bulk.h"

#include "core/formats/board_text.h"

namespace flagday::storage {

std::vector<PreparedBoard> Import::prepareBatch(std::span<const catalog::Puzzle> puzzles) {
    constexpr qsizetype mostBytes = 1 << 18;
    constexpr std::size_t mostBoards = 100;
    std::vector<PreparedBoard> batch;
    for (qsizetype bytes = 0;
         batch.size() < std::min(puzzles.size(), mostBoards) && bytes < mostBytes;
         bytes += batch.back().record.size()) {
        batch.push_back(prepare(puzzles[batch.size()]));
    }
    return batch;
}

bool Import::add(std::span<const PreparedBoard> boards) {
    return database_.write([&](Connection& sql) {
        for (const PreparedBoard& board : boards) {
            if (!findTwin(sql, board, mark_).isValid()) {
                insertBoard(sql, board, {}, mark_);
            }
        }
    });
}

std::optional<int> Import::finish() {
    int added = 0;
    const bool written = database_.write([&](Connection& sql) {
        sql.query("UPDATE boards SET removed_at = NULL WHERE removed_at = ?", {mark_});
        added = sql.value("SELECT changes()").toInt();
    });
    return written ? std::optional(added) : std::nullopt;
}

void Import::abandon() {
    // If this fails, they stay out of sight until they are forgotten as deleted boards are.
    database_.write("DELETE FROM boards WHERE removed_at = ?", {mark_});
}

qint64 leastPackBytes(Database& database, const Search& search) {
    // A record is a board's section of a pack, in a wrapping that is the same for every board.
    const std::array sample{catalog::dailyBoard({}, std::chrono::sys_days())};
    const qint64 section =
        formats::writePack(sample, {}).size() - formats::writePack({}, {}).size();
    const qint64 wrapping = prepare(sample[0]).record.size() - section;
    const Filter filter = filterFor(search);
    const Rows rows = database.read(
        "SELECT sum(length(record) - ?) FROM boards JOIN board_records ON board = id WHERE " +
            filter.condition,
        QVariantList{wrapping} + filter.values);
    return rows.empty() ? 0 : rows[0][0].toLongLong();
}

std::vector<catalog::Puzzle> readPuzzles(Connection& sql, const Search& search,
                                         const TaskControl& control) {
    const Filter filter = filterFor(search);
    const Rows ids = sql.query(
        "SELECT id FROM boards WHERE " + filter.condition + " ORDER BY id DESC", filter.values);
    Budget progress(std::ssize(ids), control);
    std::vector<catalog::Puzzle> puzzles;
    for (auto id = ids.begin(); id != ids.end() && progress.spend(1); ++id) {
        for (LibraryBoard& board : selectBoards(sql, "id = ?", *id)) {
            puzzles.push_back(std::move(board.puzzle));
        }
    }
    return puzzles;
}

} // namespace flagday::storage
