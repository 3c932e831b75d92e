#pragma once

#include "core/play/terms.h"
#include "ui/kit/context.h"

namespace flagday::ui {

/// A game's rules in a few lines, each beside the tile that it speaks of.
QLayout* makeRuleSheet(GameId game, Look look);

/// The same, on a card for each with a moving example.
QLayout* makeRuleCards(Context& context, GameId game);

/// The controls of a game on one device, a phrase for each.
QStringList controlHints(const Context& context, GameId game, RuleSet rules, Device device,
                         bool flagging = false);

} // namespace flagday::ui
