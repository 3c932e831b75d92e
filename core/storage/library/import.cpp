#include "core/storage/library/import.h"

#include "core/formats/native/board_text.h"
#include "core/storage/library/changes.h"
#include "core/storage/sql/database.h"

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

void Import::makePack(const formats::Contents& labels, std::optional<PackId> old) {
    const auto text = QString::fromStdString;
    pack_ = {0,
             text(labels.pack.id),
             false,
             text(labels.title),
             text(labels.pack.author),
             text(labels.pack.note),
             labels.pack.revision};
    boardIds_ = labels.pack.boardIds;
    boardIds_.resize(labels.puzzles.size());
    replaced_ = old;
}

bool Import::add(std::span<const PreparedBoard> boards) {
    const std::size_t first = std::exchange(packed_, packed_ + boards.size());
    return database_.write([&](Connection& sql) {
        if (pack_ && first == 0) {
            packId_ = insertPack(sql, *pack_, mark_);
        }
        for (std::size_t index = 0; index < boards.size(); ++index) {
            if (pack_) {
                appendToPack(sql, *packId_, QString::fromStdString(boardIds_[first + index]),
                             boards[index]);
            } else if (!findTwin(sql, boards[index], mark_).isValid()) {
                insertBoard(sql, boards[index], {}, mark_);
            }
        }
    });
}

std::optional<int> Import::finish() {
    int added = 0;
    const bool written = database_.write([&](Connection& sql) {
        sql.query("UPDATE boards SET removed_at = NULL WHERE removed_at = ?", {mark_});
        added = pack_ ? static_cast<int>(packed_) : sql.value("SELECT changes()").toInt();
        sql.query("UPDATE packs SET removed_at = NULL WHERE removed_at = ?", {mark_});
        if (replaced_) {
            sql.query("UPDATE packs SET removed_at = ? WHERE id = ?",
                      {stampChange(sql), *replaced_});
        }
    });
    return written ? std::optional(added) : std::nullopt;
}

void Import::abandon() {
    // If this fails, they stay out of sight until they are forgotten as deleted boards are.
    database_.write(QString("DELETE FROM %1 WHERE removed_at = ?").arg(pack_ ? "packs" : "boards"),
                    {mark_});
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
    const Rows ids = sql.query("SELECT id FROM boards WHERE " + filter.condition + " ORDER BY id",
                               filter.values);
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
