#pragma once

#include <QString>

#include <memory>

namespace flagday::storage {

class Changes;
class Database;
class Drafts;
class Exercises;
class SaveTargets;
class SeenBoards;
class Library;
class Packs;
class PastGames;
class Progress;
class Results;
class Rounds;
class Scores;

/// All that is kept in a data folder, for use on one thread. No call throws, and none waits long
/// for a lock. What play and drawing write is kept until it can be written. Any other write that
/// fails has no effect. Each failure leaves its cause for `database.takeProblem()`.
///
/// The parts are only declared here, so that a file depends on just those whose headers it
/// includes.
class Store {
    struct Parts;
    std::unique_ptr<Parts> parts_;

public:
    explicit Store(const QString& folder);
    ~Store();
    Q_DISABLE_COPY_MOVE(Store)

    Database& database;
    Rounds& rounds;
    Results& results;
    Scores& scores;
    PastGames& past;
    Exercises& exercises;
    SeenBoards& seenBoards;
    Progress& progress;
    Library& library;
    Packs& packs;
    Drafts& drafts;
    SaveTargets& saveTargets;
    Changes& changes;
};

} // namespace flagday::storage
