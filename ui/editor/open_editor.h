#pragma once

#include "core/storage/library.h"
#include "ui/kit/context.h"

/// The ways into the editor. Each asks first if unsaved work is in its way.
namespace flagday::ui {

/// Saving replaces the board `inLibrary`, or without one adds a board to the library.
void editPuzzle(Context& context, const catalog::Puzzle& puzzle,
                std::optional<storage::BoardId> inLibrary = {});

/// Asks which game to design for, or which unsaved draft to go on with.
void designNew(Context& context);

} // namespace flagday::ui
