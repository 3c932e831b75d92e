#include "core/storage/library.h"

#include "core/formats/record_text.h"
#include "core/storage/fields.h"
#include "core/storage/table_key.h"

namespace flagday::storage {
namespace {

constexpr Millis keptAfterRemoval = std::chrono::days(30);
constexpr int mostSearchWords = 16;

/// SQLite folds the case of ASCII only, so text is folded before it is stored or sought.
QString searchable(const QString& text) {
    QString folded = text.normalized(QString::NormalizationForm_KD).toCaseFolded();
    return folded.removeIf([](QChar character) { return character.isMark(); }).simplified();
}

struct Filter {
    QString condition = "removed_at IS NULL";
    QVariantList values;
};

Filter filterFor(const Search& search) {
    Filter filter;
    if (search.game) {
        filter.condition += " AND game = ?";
        filter.values << fieldOf(*search.game);
    }
    const QStringList words = searchable(search.words).split(' ', Qt::SkipEmptyParts);
    for (const QString& word : words.mid(0, mostSearchWords)) {
        filter.condition += " AND instr(words, ?)";
        filter.values << word;
    }
    return filter;
}

/// The columns game, layout, title, author and words.
QVariantList boardFields(const catalog::Puzzle& puzzle) {
    const QString title = QString::fromStdString(puzzle.title);
    const QString author = QString::fromStdString(puzzle.author);
    return {fieldOf(catalog::gameOf(puzzle.board)), layoutOf(puzzle.board), title, author,
            searchable(title + ' ' + author)};
}

void putLayout(Connection& sql, BoardId id, const catalog::Puzzle& puzzle) {
    sql.query("REPLACE INTO board_records VALUES (?, ?)",
              {id, formats::writeRecord({{puzzle.board}, {.origin = Origin::Designed}})});
}

BoardId insertBoard(Connection& sql, const catalog::Puzzle& puzzle, const QVariantList& fields) {
    const BoardId id =
        sql.insert("INSERT INTO boards VALUES (NULL, ?, ?, ?, ?, ?, NULL)", fields).toLongLong();
    putLayout(sql, id, puzzle);
    return id;
}

} // namespace

std::vector<BoardId> Library::add(std::span<const catalog::Puzzle> puzzles) {
    std::vector<BoardId> ids;
    const bool added = database_.write([&](Connection& sql) {
        ids.clear();
        for (const catalog::Puzzle& puzzle : puzzles) {
            const QVariantList fields = boardFields(puzzle);
            const QVariant twin =
                sql.value("SELECT id FROM boards WHERE removed_at IS NULL AND "
                          "(game, layout, title, author, words) = (?, ?, ?, ?, ?)",
                          fields);
            ids.push_back(twin.isValid() ? twin.toLongLong() : insertBoard(sql, puzzle, fields));
        }
    });
    return added ? ids : std::vector<BoardId>();
}

std::optional<BoardId> Library::add(const catalog::Puzzle& puzzle) {
    const std::vector<BoardId> ids = add(std::span(&puzzle, 1));
    return ids.empty() ? std::nullopt : std::optional(ids.front());
}

bool Library::replace(BoardId id, const catalog::Puzzle& puzzle) {
    bool found = false;
    const bool written = database_.write([&](Connection& sql) {
        sql.query("UPDATE boards SET (game, layout, title, author, words) = (?, ?, ?, ?, ?), "
                  "removed_at = NULL WHERE id = ?",
                  boardFields(puzzle) << id);
        found = sql.value("SELECT changes()").toBool();
        if (found) {
            putLayout(sql, id, puzzle);
        }
    });
    return written && found;
}

bool Library::rename(BoardId id, const QString& title) {
    const auto old = board(id);
    return old && replace(id, {old->puzzle.board, title.toStdString(), old->puzzle.author});
}

std::optional<BoardId> Library::duplicate(BoardId id, const QString& title) {
    const auto original = board(id);
    if (!original) {
        return std::nullopt;
    }
    const catalog::Puzzle copy{original->puzzle.board, title.toStdString(),
                               original->puzzle.author};
    BoardId copyId = 0;
    const bool added = database_.write(
        [&](Connection& sql) { copyId = insertBoard(sql, copy, boardFields(copy)); });
    return added ? std::optional(copyId) : std::nullopt;
}

bool Library::remove(BoardId id) {
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    return database_.write([&](Connection& sql) {
        sql.query("DELETE FROM boards WHERE removed_at < ?", {now - keptAfterRemoval.count()});
        sql.query("UPDATE boards SET removed_at = ? WHERE id = ?", {now, id});
    });
}

std::vector<BoardId> Library::removed() {
    const Rows rows = database_.read(
        "SELECT id FROM boards WHERE removed_at IS NOT NULL ORDER BY removed_at, id");
    std::vector<BoardId> ids(rows.size());
    std::ranges::transform(rows, ids.begin(), [](const Row& row) { return row[0].toLongLong(); });
    return ids;
}

bool Library::restore(BoardId id) {
    return database_.write("UPDATE boards SET removed_at = NULL WHERE id = ?", {id}) && board(id);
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
    const QString query = "SELECT id, (SELECT record FROM board_records WHERE board = id), "
                          "title, author, layout FROM boards WHERE " +
                          clauses;
    std::vector<LibraryBoard> boards;
    database_.read([&](Connection& sql) {
        boards.clear();
        for (const Row& row : sql.query(query, values)) {
            if (auto record = formats::readRecord(row[1].toByteArray())) {
                boards.push_back({row[0].toLongLong(),
                                  {std::move(record->puzzle.board), row[2].toString().toStdString(),
                                   row[3].toString().toStdString()},
                                  lookUpLayout(sql, row[4].toString())});
            }
        }
    });
    return boards;
}

} // namespace flagday::storage
