#pragma once

#include "core/storage/scores/table_key.h"
#include "core/storage/sql/database.h"
#include "core/storage/sql/fields.h"

namespace flagday::storage {

/// A line of the Continue list.
struct SavedRound {
    RoundId id;
    GameId game = GameId::Rwb;
    Size size;
    int mines = 0;
    RoundSettings settings;
    QString title;
    Millis elapsed{};
    /// All that the record holds, bumps, flags and undos included.
    int moves = 0;
    QDateTime savedAt;
};

/// Unfinished rounds: one for each level, and one for each designed or daily board.
class Rounds {
public:
    explicit Rounds(Database& database) : database_(database) {}

    /// Call it after each move; it writes only what is new. The round takes the place of any other
    /// of its level or board. Test play is not kept, nor is a round that has its result, unless
    /// that was a loss and play went on by undo.
    void save(const RoundId& id, const catalog::Record& record);
    /// The trace is saved apart from the moves, and seldom, because it is long. It is lost if more
    /// moves are saved without it.
    void saveTrace(const RoundId& id, const Trace& trace, std::size_t moves);
    void saveClock(const RoundId& id, Millis elapsed, int scanSteps);

    /// Marks every unfinished round of a layout, after that layout has been shown to the player.
    void markAssisted(const catalog::Board& board);

    /// Newest first.
    std::vector<SavedRound> list(int most = 100);
    std::optional<RoundId> find(const catalog::DealRequest& request);
    std::optional<RoundId> find(const catalog::Board& board);
    /// The round whose place this one would take.
    std::optional<RoundId> rivalOf(const catalog::Record& record);
    std::optional<catalog::Record> load(const RoundId& id);
    void discard(const RoundId& id);

private:
    struct Saved {
        RoundId id;
        catalog::Record record;
        /// The database has the same start and a first part of the same moves.
        bool extends;
    };

    bool extendsLatest(const RoundId& id, const catalog::Record& record) const;
    static void write(Connection& sql, const Saved& saved);
    static QVariant startAfresh(Connection& sql, const Saved& saved);
    std::optional<RoundId> inSlot(const QString& slot);

    Database& database_;
    /// Null after a save that had to wait, because the next one may take its place in the backlog.
    std::shared_ptr<const Saved> latest_;
};

/// What a round holds in the list of unfinished ones, where it takes the place of any other.
QString slotOf(const TableKey& key);

} // namespace flagday::storage
