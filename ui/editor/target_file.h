#pragma once

#include "core/formats/export.h"
#include "core/storage/library/library.h"

namespace flagday::ui {

/// A file as the save target of a design.

/// The format in which Save writes to it.
formats::Format formatOfTarget(const QString& path);

/// Its one board, unless writing a board there would destroy something else: words round the grid,
/// a pack, a replay, a picture or a spreadsheet.
std::optional<catalog::Puzzle> boardInTargetFile(const QString& path);

/// Changes when what the save target holds does, but for a rename in the library, which a design
/// follows. Empty if nothing can be read there.
QString digestOfTarget(storage::Library& library, const storage::SaveTarget& target);

} // namespace flagday::ui
