#pragma once

#include "core/storage/library/drafts.h"
#include "ui/kit/context.h"

/// The ways into the editor. Each asks first if unsaved work is in its way.
namespace flagday::ui {

/// If `target` no longer holds the board, the design has none.
void editPuzzle(Context& context, const catalog::Puzzle& puzzle,
                const storage::SaveTarget& target = {});
void resumeDraft(Context& context, const storage::DraftId& id);
void designBlank(Context& context, GameId game);

/// Tells of the drafts that a crash left behind, if there are any.
void offerRecoveredDrafts(Context& context);

/// Asks which game to design for, or which unsaved draft to go on with.
void designNew(Context& context);

} // namespace flagday::ui
