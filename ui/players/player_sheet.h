#pragma once

#include "core/storage/players/roster.h"
#include "ui/kit/context.h"

namespace flagday::ui {

/// Asks for a new player's name, picture and way of playing, and then shows all the players.
void askForNewPlayer(Context& context);
/// For a launch that names somebody who is not here. One who was removed is brought back.
std::optional<storage::PlayerId> addPlayerCalled(Context& context, const QString& name);
/// Changes a player's name or picture, or removes them.
void askToEditPlayer(Context& context, const storage::PlayerEntry& player);
/// Tells the player if the change cannot be made.
bool updatePlayer(Context& context, const storage::PlayerEntry& player);

} // namespace flagday::ui
