#pragma once

#include "tests/ui/support/player.h"

namespace flagday::test {

/// A board of a shipped pack, by its place there.
catalog::Puzzle packBoard(GameId game, std::size_t index);
/// Lets "Show me the way" make so many moves.
void playAlong(Player& player, std::size_t moves);

using Visit = std::function<void(const QString& name)>;

/// Shows every page, settings tab and prompt that one command opens, each once, to a player who has
/// just started for the first time.
void tourEveryPage(Player& player, const Visit& visit);

} // namespace flagday::test
