#include "core/storage/store.h"

#include "core/storage/library/changes.h"
#include "core/storage/library/drafts.h"
#include "core/storage/library/library.h"
#include "core/storage/library/packs.h"
#include "core/storage/scores/exercises.h"
#include "core/storage/scores/past_games.h"
#include "core/storage/scores/progress.h"
#include "core/storage/scores/rounds.h"
#include "core/storage/scores/scores.h"

namespace flagday::storage {

struct Store::Parts {
    explicit Parts(const QString& folder) : database(folder) {}

    Database database;
    Rounds rounds{database};
    Results results{database};
    Scores scores{database};
    PastGames past{database};
    Exercises exercises{database};
    SeenBoards seenBoards{database};
    Progress progress{database};
    Library library{database};
    Packs packs{database};
    Drafts drafts{database};
    SaveTargets saveTargets{database};
    Changes changes{database};
};

Store::Store(const QString& folder)
    : parts_(std::make_unique<Parts>(folder)), database(parts_->database), rounds(parts_->rounds),
      results(parts_->results), scores(parts_->scores), past(parts_->past),
      exercises(parts_->exercises), seenBoards(parts_->seenBoards), progress(parts_->progress),
      library(parts_->library), packs(parts_->packs), drafts(parts_->drafts),
      saveTargets(parts_->saveTargets), changes(parts_->changes) {}

Store::~Store() = default;

} // namespace flagday::storage
