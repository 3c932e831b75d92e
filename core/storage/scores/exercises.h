#pragma once

#include "core/catalog/practice.h"

#include <QDate>
#include <QVariant>

#include <map>

namespace flagday::storage {

class Connection;
class Database;

struct StoredMistake {
    qint64 id = 0;
    catalog::Record record;
    /// It was solved on an earlier day, so once more finishes it.
    bool solvedBefore = false;
};

/// The blunders and needless guesses that lost races. Each is to be practised until it has been
/// solved on two different days.
class Exercises {
public:
    explicit Exercises(Database& database) : database_(database) {}

    int countDue(QDate today);
    /// The latest that is due, or the one that comes after `last`, round and round.
    std::optional<StoredMistake> nextDue(QDate today, qint64 last = 0);
    void noteSolved(qint64 id, QDate today);
    /// For a mistake that no exercise can be made of.
    void drop(qint64 id);
    /// How many games each pattern has cost.
    std::map<sweeper::Pattern, int> lossesByPattern();

private:
    Database& database_;
};

/// For the other parts of the store, within a result's transaction.
void keepMistake(Connection& sql, const QVariant& result, const catalog::Record& lost,
                 const sweeper::Hindsight& hindsight);

} // namespace flagday::storage
