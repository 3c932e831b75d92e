#pragma once

#include "core/base/millis.h"
#include "core/storage/scores/scoring.h"
#include <QSet>

#include <optional>

namespace flagday::storage {

class Connection;
class Database;

/// The player's past with a layout: how they have seen it, and their best results.
struct BoardHistory {
    Exposures met;
    /// Won, with or without help.
    bool solved = false;
    /// Only games without help count for this.
    std::optional<Millis> bestTime;
    /// At least one once it is solved. Only a game that has a par gives more.
    int stars = 0;
};

/// The layouts that the player has met, whether they are in the library, in a pack or nowhere.
class SeenBoards {
public:
    explicit SeenBoards(Database& database) : database_(database) {}

    /// Results::finish does this too.
    void remember(const catalog::Board& board, Exposures how);

    BoardHistory boardHistory(const catalog::Board& board);
    BoardHistory boardHistory(const QString& layout);
    /// Every layout that was won, with or without help.
    QSet<QString> solved();

private:
    Database& database_;
};

// For the other parts of the store, within their own transactions.
void noteExposure(Connection& sql, const QString& layout, Exposures how);
void noteSolved(Connection& sql, const QString& layout, std::optional<Millis> time);
BoardHistory lookUpLayout(Connection& sql, const QString& layout);

} // namespace flagday::storage
