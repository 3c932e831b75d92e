#pragma once

#include "core/catalog/puzzle.h"

#include <QString>
#include <optional>

namespace flagday::storage {

class Database;

using BoardId = qint64;

/// Where Save puts a design: a board of the library, a file, or as yet nowhere.
struct SaveTarget {
    std::optional<BoardId> board;
    QString file;

    explicit operator bool() const { return board || !file.isEmpty(); }

    friend bool operator==(const SaveTarget&, const SaveTarget&) = default;
};

/// The columns `home_board` and `home_file`.
QVariantList fieldsOf(const SaveTarget& target);
SaveTarget saveTargetIn(const QVariant& board, const QVariant& file);

/// Where each layout was last opened from, so that a game of it leads back there in the editor,
/// even when it is continued days later.
class SaveTargets {
public:
    explicit SaveTargets(Database& database) : database_(database) {}

    void note(const catalog::Board& board, const SaveTarget& target);
    /// If no save target was recorded, this is the library board with the same layout. The save
    /// target may have changed since.
    SaveTarget of(const catalog::Puzzle& puzzle);

private:
    Database& database_;
};

} // namespace flagday::storage
