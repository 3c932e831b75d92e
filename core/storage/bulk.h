#pragma once

#include "core/base/budget.h"
#include "core/storage/library.h"

namespace flagday::storage {

/// Many boards on their way into the library or out of it.

/// Adds boards a few at a time, so that the database is never locked for long. None is in sight
/// until all are.
class Import {
public:
    explicit Import(Database& database) : database_(database) {}

    /// As many of the first puzzles as can be added in a few milliseconds. Any thread may call it.
    static std::vector<PreparedBoard> prepareBatch(std::span<const catalog::Puzzle> puzzles);

    /// Leaves out those that are there already.
    bool add(std::span<const PreparedBoard> boards);
    /// Says how many were new.
    std::optional<int> finish();
    void abandon();

private:
    Database& database_;
    qint64 mark_ = -QDateTime::currentMSecsSinceEpoch();
};

/// How long a pack of these boards would be, at least. It reads none of them.
qint64 leastPackBytes(Database& database, const Search& search);

/// Newest first. It stops short if it is told to.
std::vector<catalog::Puzzle> readPuzzles(Connection& sql, const Search& search,
                                         const TaskControl& control);

} // namespace flagday::storage
