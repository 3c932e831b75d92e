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
    void saveClock(const RoundId& id, Millis elapsed, int scanSteps);

    /// For every round of a layout that has been shown to the player.
    void markAssisted(const catalog::Board& board);

    /// Newest first.
    std::vector<SavedRound> list(int most = 100);
    std::optional<RoundId> find(const catalog::DealRequest& request);
    std::optional<RoundId> find(const catalog::Board& board);
    std::optional<catalog::Record> load(const RoundId& id);
    /// The clock as it was last saved.
    std::optional<Millis> elapsedOf(const RoundId& id);
    void discard(const RoundId& id);

private:
    struct Written {
        RoundId id;
        catalog::Record record;
    };

    bool extendsWritten(const RoundId& id, const catalog::Record& record) const;
    QVariant startAfresh(Connection& sql, const RoundId& id, const catalog::Record& record) const;
    std::optional<RoundId> inSlot(const QString& slot);

    Database& database_;
    /// Marks our rows, so that we never append to moves that another copy of the app wrote.
    QString writer_ = QUuid::createUuid().toString(QUuid::WithoutBraces);
    std::optional<Written> written_;
};

/// Help that was taken in one copy of the app counts in another.
bool isSavedAsAssisted(Connection& sql, const RoundId& id);

} // namespace flagday::storage
