#pragma once

#include "core/storage/drafts.h"
#include "core/storage/library.h"
#include "core/storage/rounds.h"
#include "core/storage/scores.h"

namespace flagday::storage {

/// All that is kept in a data folder, for use on one thread. No call throws, and none waits long
/// for a lock. One that fails has no effect, and leaves its cause for `database.takeTrouble()`.
struct Store {
    explicit Store(const QString& folder) : database(folder) {}

    Database database;
    Rounds rounds{database};
    Results results{database};
    Scores scores{database};
    Layouts layouts{database};
    Library library{database};
    Drafts drafts{database};
};

} // namespace flagday::storage
