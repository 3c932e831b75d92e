#pragma once

#include "core/storage/changes.h"
#include "core/storage/drafts.h"
#include "core/storage/library.h"
#include "core/storage/packs.h"
#include "core/storage/past_games.h"
#include "core/storage/progress.h"
#include "core/storage/rounds.h"
#include "core/storage/scores.h"

namespace flagday::storage {

/// All that is kept in a data folder, for use on one thread. No call throws, and none waits long
/// for a lock. What play and drawing write is kept until it can be written. Any other write that
/// fails has no effect. Each failure leaves its cause for `database.takeTrouble()`.
struct Store {
    explicit Store(const QString& folder) : database(folder) {}

    Database database;
    Rounds rounds{database};
    Results results{database};
    Scores scores{database};
    PastGames past{database};
    Layouts layouts{database};
    Progress progress{database};
    Library library{database};
    Packs packs{database};
    Drafts drafts{database};
    Homes homes{database};
    Changes changes{database};
};

} // namespace flagday::storage
