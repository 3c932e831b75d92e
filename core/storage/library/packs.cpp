#include "core/storage/library/packs.h"

#include "core/formats/native/record_text.h"
#include "core/storage/library/changes.h"
#include "core/storage/sql/database.h"

#include <QCryptographicHash>
#include <QUuid>

namespace flagday::storage {
namespace {

QString freshIdentity() {
    constexpr int digits = 12;
    return QUuid::createUuid().toString(QUuid::Id128).right(digits);
}

int revisionOf(Connection& sql, PackId id) {
    return std::max(sql.value("SELECT revision FROM pack_revisions WHERE pack = ?", {id}).toInt(),
                    1);
}

QString digestOfPack(Connection& sql, PackId id) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const char* query :
         {"SELECT title, author, note FROM packs WHERE id = ?",
          "SELECT uuid, record FROM pack_boards WHERE pack = ? AND place >= 0 ORDER BY place"}) {
        for (const Row& row : sql.query(query, {id})) {
            for (const QVariant& field : row) {
                hash.addData(field.toByteArray().append('\0'));
            }
        }
    }
    return hash.result().toHex();
}

} // namespace

std::vector<StoredPack> Packs::all() {
    std::vector<StoredPack> packs;
    for (const Row& row : database_.read(
             "SELECT id, uuid, own, title, author, note, coalesce(revision, 1) FROM packs LEFT "
             "JOIN pack_revisions ON pack = id WHERE removed_at IS NULL ORDER BY id")) {
        packs.push_back({row[0].toLongLong(), row[1].toString(), row[2].toBool(), row[3].toString(),
                         row[4].toString(), row[5].toString(), row[6].toInt()});
    }
    return packs;
}

std::optional<StoredPack> Packs::find(PackId id) {
    const std::vector<StoredPack> packs = all();
    const auto found = std::ranges::find(packs, id, &StoredPack::id);
    return found == packs.end() ? std::nullopt : std::optional(*found);
}

std::vector<PackEntry> Packs::entries(PackId id) {
    std::vector<PackEntry> entries;
    for (const Row& row : database_.read("SELECT id, uuid, layout, title, board FROM pack_boards "
                                         "WHERE pack = ? AND place >= 0 ORDER BY place",
                                         {id})) {
        entries.push_back({row[0].toLongLong(), row[1].toString(), row[2].toString(),
                           row[3].toString(), saveTargetIn(row[4], {}).board});
    }
    return entries;
}

std::optional<catalog::Puzzle> Packs::puzzle(const PackEntry& entry) {
    for (const Row& row :
         database_.read("SELECT record FROM pack_boards WHERE id = ?", {entry.row})) {
        if (auto record = formats::readRecord(row[0].toByteArray())) {
            return std::move(record->puzzle);
        }
    }
    return std::nullopt;
}

std::optional<PackId> Packs::create(const QString& title, const QString& author) {
    PackId id = 0;
    const bool written = database_.write([&](Connection& sql) {
        id = insertPack(sql, {0, freshIdentity(), true, title, author, ""});
    });
    return written ? std::optional(id) : std::nullopt;
}

bool Packs::relabel(const StoredPack& pack) {
    return database_.write("UPDATE packs SET (title, author, note) = (?, ?, ?) WHERE id = ?",
                           {pack.title, pack.author, pack.note, pack.id});
}

bool Packs::noteSending(PackId id) {
    return database_.write([&](Connection& sql) {
        if (sql.value("SELECT own FROM packs WHERE id = ?", {id}).toBool()) {
            sql.query(
                "INSERT INTO pack_revisions VALUES (?, 1, ?) ON CONFLICT (pack) DO UPDATE SET "
                "revision = revision + (digest <> excluded.digest), digest = excluded.digest",
                {id, digestOfPack(sql, id)});
        }
    });
}

bool Packs::add(PackId id, const LibraryBoard& board) {
    return database_.write([&](Connection& sql) {
        sql.query("UPDATE pack_boards SET place = (SELECT max(place) + 1 FROM pack_boards WHERE "
                  "pack = ?) WHERE pack = ? AND board = ? AND place < 0",
                  {id, id, board.id});
        if (sql.query("SELECT 1 FROM pack_boards WHERE pack = ? AND board = ?", {id, board.id})
                .empty()) {
            appendToPack(sql, id, freshIdentity(), prepare(board.puzzle), board.id);
        }
    });
}

bool Packs::arrange(PackId id, std::span<const PackEntry> entries) {
    return database_.write([&](Connection& sql) {
        sql.query("UPDATE pack_boards SET place = -1 WHERE pack = ?", {id});
        int place = 0;
        for (const PackEntry& entry : entries) {
            sql.query("UPDATE pack_boards SET place = ? WHERE id = ?", {place++, entry.row});
        }
    });
}

void Packs::dropUnused(PackId id) {
    database_.write("DELETE FROM packs WHERE id = ? AND id NOT IN (SELECT pack FROM pack_boards "
                    "WHERE place >= 0)",
                    {id});
}

bool Packs::remove(PackId id) {
    return database_.write([&](Connection& sql) {
        sql.query("UPDATE packs SET removed_at = ? WHERE id = ?", {stampChange(sql), id});
    });
}

formats::Contents readPack(Connection& sql, const StoredPack& pack, const TaskControl& control) {
    formats::Contents contents{.title = pack.title.toStdString(),
                               .pack = {pack.author.toStdString(),
                                        pack.note.toStdString(),
                                        pack.uuid.toStdString(),
                                        {},
                                        revisionOf(sql, pack.id)}};
    const Rows rows = sql.query(
        "SELECT uuid, record FROM pack_boards WHERE pack = ? AND place >= 0 ORDER BY place",
        {pack.id});
    Budget progress(std::ssize(rows), control);
    for (auto row = rows.begin(); row != rows.end() && progress.spend(1); ++row) {
        if (auto record = formats::readRecord(row->at(1).toByteArray())) {
            contents.puzzles.push_back(std::move(record->puzzle));
            contents.pack.boardIds.push_back(row->at(0).toString().toStdString());
        }
    }
    if (std::ranges::all_of(contents.pack.boardIds, &std::string::empty)) {
        contents.pack.boardIds.clear();
    }
    return contents;
}

PackId insertPack(Connection& sql, const StoredPack& pack, const QVariant& removedAt) {
    const QVariant id =
        sql.insert("INSERT INTO packs VALUES (NULL, ?, ?, ?, ?, ?, ?)",
                   {pack.uuid, pack.own, pack.title, pack.author, pack.note, removedAt});
    if (pack.revision > 1) {
        sql.query("REPLACE INTO pack_revisions VALUES (?, ?, '')", {id, pack.revision});
    }
    return id.toLongLong();
}

void appendToPack(Connection& sql, PackId id, const QString& uuid, const PreparedBoard& board,
                  const QVariant& follows) {
    sql.query("INSERT INTO pack_boards SELECT NULL, ?, coalesce(max(place) + 1, 0), ?, ?, ?, ?, ? "
              "FROM pack_boards WHERE pack = ?",
              {id, uuid, board.layout(), board.title(), follows, board.record, id});
}

} // namespace flagday::storage
