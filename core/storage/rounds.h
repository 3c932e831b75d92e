#pragma once

#include "core/storage/database.h"
#include "core/storage/fields.h"
#include "core/storage/table_key.h"

namespace flagday::storage {

/// A line of the Continue list.
struct SavedRound {
    RoundId id;
    GameId game = GameId::Rwb;
    Size size;
    int mines = 0;
    Terms terms;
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
    /// that was a loss and play went on by undo. Of two copies of the app, the last to save wins.
    void save(const RoundId& id, const catalog::Record& record);
    /// Apart from the moves, and seldom, because it is long. It is lost if more moves are saved
    /// without it.
    void saveTrace(const RoundId& id, const Trace& trace, std::size_t moves);
    void saveClock(const RoundId& id, Millis elapsed, int scanSteps);

    /// For every round of a layout that has been shown to the player.
    void markAssisted(const catalog::Board& board);

    /// Newest first.
    std::vector<SavedRound> list(int most = 100);
    std::optional<RoundId> find(const catalog::DealRequest& request);
    std::optional<RoundId> find(const catalog::Board& board);
    /// The round whose place this one would take.
    std::optional<RoundId> rivalOf(const catalog::Record& record);
    std::optional<catalog::Record> load(const RoundId& id);
    /// The clock as it was last saved.
    std::optional<Millis> elapsedOf(const RoundId& id);
    void discard(const RoundId& id);

private:
    /// A round as this copy of the app last saved it.
    struct Saved {
        RoundId id;
        catalog::Record record;
        /// Marks the rows that hold the same start and a first part of the same moves, so that we
        /// never append to others.
        QString writer;
    };

    bool extendsLatest(const RoundId& id, const catalog::Record& record) const;
    static void write(Connection& sql, const Saved& saved);
    static QVariant startAfresh(Connection& sql, const Saved& saved);
    std::optional<RoundId> inSlot(const QString& slot);

    Database& database_;
    std::shared_ptr<const Saved> latest_;
};

/// What a round holds in the list of unfinished ones, where it takes the place of any other.
QString slotOf(const TableKey& key);

/// Help that was taken in one copy of the app counts in another.
bool isSavedAsAssisted(Connection& sql, const RoundId& id);

} // namespace flagday::storage
