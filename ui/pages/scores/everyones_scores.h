#pragma once

#include "core/storage/players/roster.h"
#include "core/storage/scores/scores.h"
#include "ui/kit/context.h"

namespace flagday::ui {

struct OwnedScore {
    storage::PlayerEntry owner;
    storage::Score score;
};

/// The best ten of a table. With `everyone`, they are of all the players on this computer, each
/// under that player's name.
std::vector<OwnedScore> topTenOf(Context& context, const storage::TableKey& key,
                                 storage::Ranking ranking, bool everyone);
/// The player's own tables and then, with `everyone`, those that only others have played in.
std::vector<storage::Table> tablesOf(Context& context, GameId game, bool everyone);

} // namespace flagday::ui
