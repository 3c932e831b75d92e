#pragma once

#include "core/base/millis.h"
#include "core/storage/database.h"
#include "core/storage/scoring.h"
#include <QSet>

namespace flagday::storage {

/// What the player has had to do with a layout.
struct Familiarity {
    Meetings met;
    /// Won, with or without help.
    bool solved = false;
    /// Without help.
    std::optional<Millis> bestTime;
    /// At least one once it is solved. Only a game that has a par gives more.
    int stars = 0;
};

/// The layouts that the player has met, whether they are in the library, in a pack or nowhere.
class Layouts {
public:
    explicit Layouts(Database& database) : database_(database) {}

    /// Results::finish does this too.
    void remember(const catalog::Board& board, Meetings how);

    Familiarity familiarity(const catalog::Board& board);
    Familiarity familiarity(const QString& layout);
    /// Every layout that was won, with or without help.
    QSet<QString> solved();

private:
    Database& database_;
};

// For the other parts of the store, within their own transactions.
void noteMeeting(Connection& sql, const QString& layout, Meetings how);
void noteSolved(Connection& sql, const QString& layout, std::optional<Millis> time);
Familiarity lookUpLayout(Connection& sql, const QString& layout);

} // namespace flagday::storage
