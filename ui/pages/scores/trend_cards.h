#pragma once

#include "core/storage/scores/past_games.h"
#include "ui/kit/context.h"

namespace flagday::ui {

/// A card for each thing that changes over time, with a chart and the same facts in words, and one
/// for the causes of losses. Times and moves are drawn only for a single table.
std::vector<QWidget*> makeTrendCards(Context& context, const storage::PastFilter& scope,
                                     int losses);

} // namespace flagday::ui
