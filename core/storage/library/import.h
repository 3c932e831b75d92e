#pragma once

#include "core/base/budget.h"
#include "core/storage/library/library.h"
#include "core/storage/library/packs.h"

namespace flagday::storage {

/// Many boards on their way into the library or out of it.

/// Adds boards a few at a time, so that the database is never locked for long. None is in sight
/// until all are.
class Import {
public:
    explicit Import(Database& database) : database_(database) {}

    /// The boards are to be this pack's and not the library's, and it is to take the place of
    /// `old`.
    void makePack(const formats::Contents& labels, std::optional<PackId> old);
    /// The pack has an id once a board has been added.
    std::optional<PackId> pack() const { return packId_; }

    /// As many of the first puzzles as can be added in a few milliseconds. Any thread may call it.
    static std::vector<PreparedBoard> prepareBatch(std::span<const catalog::Puzzle> puzzles);

    /// Leaves out those that are there already.
    bool add(std::span<const PreparedBoard> boards);
    /// Brings the boards into sight, and returns how many were new.
    std::optional<int> finish();
    void abandon();

private:
    Database& database_;
    std::optional<StoredPack> pack_;
    std::vector<std::string> boardIds_;
    std::optional<PackId> packId_;
    std::optional<PackId> replaced_;
    std::size_t packed_ = 0;
    qint64 mark_ = -QDateTime::currentMSecsSinceEpoch();
};

/// How long a pack of these boards would be, at least. It reads none of them.
qint64 leastPackBytes(Database& database, const Search& search);

/// The oldest first. It stops short if it is told to.
std::vector<catalog::Puzzle> readPuzzles(Connection& sql, const Search& search,
                                         const TaskControl& control);

} // namespace flagday::storage
