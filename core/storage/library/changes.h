#pragma once

#include <QString>
#include <QVariant>
#include <cstdint>
#include <optional>

namespace flagday::storage {

class Connection;
class Database;

/// Something done to the player's own boards that can be taken back.
struct Change {
    enum class Kind : std::uint8_t { BoardRemoved, DraftRemoved, BoardReplaced, PackRemoved };

    Kind kind;
    /// This is the id of the board, the draft, the earlier version or the pack.
    QVariant id;
    /// Empty for a draft.
    QString title;
};

/// Undoes deletions and saves, the latest first. Each can be undone for thirty days.
class Changes {
public:
    explicit Changes(Database& database) : database_(database) {}

    std::optional<Change> last();
    bool undo(const Change& change);

private:
    Database& database_;
};

/// Returns a time for a change, later than that of any other. It also deletes the changes that are
/// too old to undo.
qint64 stampChange(Connection& sql);

} // namespace flagday::storage
