#include "core/storage/library/library.h"

#include "core/formats/native/record_text.h"
#include "core/storage/library/changes.h"
#include "core/storage/sql/database.h"
#include "core/storage/sql/fields.h"

namespace flagday::storage {

namespace {

/// The labels are in it too, to outlive damage to the row that has them.
QByteArray recordOf(const catalog::Puzzle& puzzle) {
    return formats::writeRecord({puzzle, {.origin = Origin::Designed}});
}

/// Returns what was there, if there is such a board.
std::optional<catalog::Puzzle> exchangeBoard(Connection& sql, const QVariant& id,
                                             const catalog::Puzzle& puzzle) {
    const std::vector<LibraryBoard> old = selectBoards(sql, "id = ?", {id});
    if (old.empty()) {
        return std::nullopt;
    }
    PreparedBoard board = prepare(puzzle);
    sql.query("UPDATE pack_boards SET (layout, title, record) = (?, ?, ?) WHERE board = ?",
              {board.layout(), board.title(), board.record, id});
    sql.query("UPDATE boards SET (game, layout, title, author, words) = (?, ?, ?, ?, ?), "
              "removed_at = NULL WHERE id = ?",
              board.fields << id);
    sql.query("REPLACE INTO board_records VALUES (?, ?)", {id, board.record});
    return old.front().puzzle;
}

} // namespace

std::optional<BoardId> Library::add(const catalog::Puzzle& puzzle) {
    const PreparedBoard board = prepare(puzzle);
    BoardId id = 0;
    const bool added = database_.write([&](Connection& sql) {
        const QVariant twin = findTwin(sql, board);
        id = twin.isValid() ? twin.toLongLong() : insertBoard(sql, board);
    });
    return added ? std::optional(id) : std::nullopt;
}

std::optional<BoardId> Library::addAnother(const catalog::Puzzle& puzzle) {
    BoardId id = 0;
    const bool added =
        database_.write([&](Connection& sql) { id = insertBoard(sql, prepare(puzzle)); });
    return added ? std::optional(id) : std::nullopt;
}

bool Library::replace(BoardId id, const catalog::Puzzle& puzzle) {
    std::optional<catalog::Puzzle> old;
    const bool written = database_.write([&](Connection& sql) {
        old = exchangeBoard(sql, id, puzzle);
        if (old && *old != puzzle) {
            sql.query("INSERT INTO board_versions VALUES (NULL, ?, ?, 1, ?)",
                      {id, stampChange(sql), recordOf(*old)});
            sql.query("DELETE FROM board_versions WHERE id IN (SELECT id FROM board_versions "
                      "WHERE board = ? ORDER BY replaced_at DESC LIMIT -1 OFFSET ?)",
                      {id, mostVersions});
        }
    });
    return written && old;
}

bool Library::rename(BoardId id, const QString& title) {
    const auto old = board(id);
    return old && database_.write([&](Connection& sql) {
        exchangeBoard(
            sql, id,
            {old->puzzle.board, title.toStdString(), old->puzzle.author, old->puzzle.note});
        // Undoing an earlier save would take the new title away too. Its versions stay.
        sql.query("UPDATE board_versions SET undoable = 0 WHERE board = ?", {id});
    });
}

std::optional<BoardId> Library::duplicate(BoardId id, const QString& title) {
    const auto original = board(id);
    return original ? addAnother({original->puzzle.board, title.toStdString(),
                                  original->puzzle.author, original->puzzle.note})
                    : std::nullopt;
}

bool Library::remove(BoardId id) {
    return database_.write([&](Connection& sql) {
        sql.query("UPDATE boards SET removed_at = ? WHERE id = ?", {stampChange(sql), id});
    });
}

std::vector<EarlierVersion> Library::versionsOf(BoardId id) {
    std::vector<EarlierVersion> versions;
    for (const Row& row : database_.read("SELECT id, record, replaced_at FROM board_versions "
                                         "WHERE board = ? ORDER BY replaced_at DESC",
                                         {id})) {
        if (auto record = formats::readRecord(row[1].toByteArray())) {
            versions.push_back({row[0].toLongLong(), std::move(record->puzzle), dateIn(row[2])});
        }
    }
    return versions;
}

bool Library::bringBack(qint64 version) {
    std::optional<catalog::Puzzle> displaced;
    const bool written = database_.write([&](Connection& sql) {
        for (const Row& row :
             sql.query("SELECT board, record FROM board_versions WHERE id = ?", {version})) {
            const auto record = formats::readRecord(row[1].toByteArray());
            displaced = record ? exchangeBoard(sql, row[0], record->puzzle) : std::nullopt;
        }
        if (displaced) {
            sql.query("UPDATE board_versions SET record = ?, replaced_at = ?, undoable = 0 "
                      "WHERE id = ?",
                      {recordOf(*displaced), QDateTime::currentMSecsSinceEpoch(), version});
        }
    });
    return written && displaced;
}

int Library::count(const Search& search) {
    const Filter filter = filterFor(search);
    const Rows rows =
        database_.read("SELECT count(*) FROM boards WHERE " + filter.condition, filter.values);
    return rows.empty() ? 0 : rows[0][0].toInt();
}

std::vector<LibraryBoard> Library::page(const Search& search, int first, int most) {
    Filter filter = filterFor(search);
    return select(filter.condition + " ORDER BY id DESC LIMIT ? OFFSET ?",
                  filter.values << most << first);
}

std::optional<LibraryBoard> Library::board(BoardId id) {
    auto found = select("removed_at IS NULL AND id = ?", {id});
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

std::vector<LibraryBoard> Library::select(const QString& clauses, const QVariantList& values) {
    std::vector<LibraryBoard> boards;
    database_.read([&](Connection& sql) { boards = selectBoards(sql, clauses, values); });
    database_.readLatest([&](Connection& sql) {
        for (LibraryBoard& board : boards) {
            board.boardHistory = lookUpLayout(sql, layoutOf(board.puzzle.board));
        }
    });
    return boards;
}

PreparedBoard prepare(const catalog::Puzzle& puzzle) {
    return {{fieldOf(catalog::gameOf(puzzle.board)), layoutOf(puzzle.board),
             QString::fromStdString(puzzle.title), QString::fromStdString(puzzle.author),
             wordsOf(puzzle.title, puzzle.author)},
            recordOf(puzzle)};
}

QVariant findTwin(Connection& sql, const PreparedBoard& board, const QVariant& removedAt) {
    return sql.value("SELECT id FROM boards WHERE (game, layout, title, author, words) = "
                     "(?, ?, ?, ?, ?) AND (removed_at IS NULL OR removed_at = ?) AND "
                     "(SELECT record FROM board_records WHERE board = id) = ?",
                     board.fields + QVariantList{removedAt, board.record});
}

BoardId insertBoard(Connection& sql, const PreparedBoard& board, const QVariant& id,
                    const QVariant& removedAt) {
    const QVariant row = sql.insert("INSERT INTO boards VALUES (?, ?, ?, ?, ?, ?, ?)",
                                    QVariantList{id} << board.fields << removedAt);
    sql.query("REPLACE INTO board_records VALUES (?, ?)", {row, board.record});
    return row.toLongLong();
}

std::vector<LibraryBoard> selectBoards(Connection& sql, const QString& clauses,
                                       const QVariantList& values) {
    std::vector<LibraryBoard> boards;
    for (const Row& row :
         sql.query("SELECT id, (SELECT record FROM board_records WHERE board = id), "
                   "title, author FROM boards WHERE " +
                       clauses,
                   values)) {
        const QByteArray text = row[1].toByteArray();
        if (text.contains('\0')) {
            // SQLite does not notice when the last page of a long record is wiped.
            sql.fail(Problem::Code::Damaged);
        } else if (auto record = formats::readRecord(text)) {
            boards.push_back({row[0].toLongLong(),
                              {std::move(record->puzzle.board), row[2].toString().toStdString(),
                               row[3].toString().toStdString(), std::move(record->puzzle.note)}});
        }
    }
    return boards;
}

} // namespace flagday::storage
