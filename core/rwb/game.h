#pragma once

#include "core/play/game.h"
#include "core/rwb/rules.h"

#include <memory>

namespace flagday::rwb {

/// Applies a move as a record holds it.
Event play(State& state, flagday::Move move);

/// A move from `player`'s square as a record holds it.
flagday::Move recorded(Move move, Cell player);

std::unique_ptr<Game> startGame(Board board, RuleSet rules = RuleSet::Modern);

} // namespace flagday::rwb
