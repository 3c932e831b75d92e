#pragma once

#include "core/catalog/games.h"
#include "core/storage/sql/fields.h"
#include "ui/kit/context.h"

/// The ways into a game. Each ends on the play page, or in a prompt that says why not.
namespace flagday::ui {

class GameSession;

/// Deals a board. If a round of that level is unfinished, asks whether to go on with it.
void startDeal(Context& context, const catalog::DealRequest& request);

/// Plays a designed or daily board, from where the player left it if they did. With `asRace`, it is
/// no puzzle even if it could be one.
void startPuzzle(Context& context, const catalog::Puzzle& puzzle, Origin origin = Origin::Designed,
                 bool asRace = false);

/// Plays a match's board again from its start.
void startAgain(Context& context, const GameSession& session);

/// Goes on from the moves of a record, as a round of its own.
void playOn(Context& context, const catalog::Record& record);

void continueRound(Context& context, const storage::RoundId& id);

} // namespace flagday::ui
