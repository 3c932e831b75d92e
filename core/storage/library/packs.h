#pragma once

#include "core/base/budget.h"
#include "core/formats/contents.h"
#include "core/storage/library/library.h"
#include <span>

namespace flagday::storage {

using PackId = qint64;

struct StoredPack {
    PackId id = 0;
    /// It lasts from one revision to the next, and from one computer to another.
    QString uuid;
    /// The player made this pack, and so may change it.
    bool own = false;
    QString title;
    QString author;
    QString note;
    int revision = 1;
};

/// A board of a pack, without reading its layout.
struct PackEntry {
    qint64 row = 0;
    QString uuid;
    QString layout;
    QString title;
    /// In an own pack, the library's board whose changes it follows.
    std::optional<BoardId> board;
};

/// The packs that the player has made or imported. Progress is kept by layout, apart from them.
class Packs {
public:
    explicit Packs(Database& database) : database_(database) {}

    /// The oldest first.
    std::vector<StoredPack> all();
    std::optional<StoredPack> find(PackId id);
    std::vector<PackEntry> entries(PackId id);
    std::optional<catalog::Puzzle> puzzle(const PackEntry& entry);

    /// An own pack with no boards.
    std::optional<PackId> create(const QString& title, const QString& author);
    bool relabel(const StoredPack& pack);
    /// Call it before a pack is read to be sent. An own pack that has changed since it was last
    /// sent gets the next revision number.
    bool noteSending(PackId id);
    /// At the end, unless it is in the pack already. One that was taken out gets its id back.
    bool add(PackId id, const LibraryBoard& board);
    /// Makes these entries the pack's boards, in this order. The others are kept out of sight, so
    /// that a later call can bring them back.
    bool arrange(PackId id, std::span<const PackEntry> entries);
    /// Deletes a pack that has no boards. This cannot be undone.
    void dropUnused(PackId id);
    /// This can be undone through Changes.
    bool remove(PackId id);

private:
    Database& database_;
};

/// A whole pack as its file holds it. It stops short if it is told to.
formats::Contents readPack(Connection& sql, const StoredPack& pack, const TaskControl& control);

// For the other parts of the store, within their own transactions.

PackId insertPack(Connection& sql, const StoredPack& pack, const QVariant& removedAt = {});
void appendToPack(Connection& sql, PackId id, const QString& uuid, const PreparedBoard& board,
                  const QVariant& follows = {});

} // namespace flagday::storage
