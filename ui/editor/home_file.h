#pragma once

#include "core/formats/export.h"
#include "core/storage/library.h"

namespace flagday::ui {

/// A file as the home of a design.

/// The format in which Save writes to it.
formats::Format formatOfHome(const QString& path);

/// Its one board, unless writing a board there would destroy something else: words round the grid,
/// a pack, a replay, a picture or a spreadsheet.
std::optional<catalog::Puzzle> boardInHomeFile(const QString& path);

/// Changes when what the home holds does, but for a rename in the library, which a design follows.
/// Empty if nothing can be read there.
QString digestOfHome(storage::Library& library, const storage::Home& home);

} // namespace flagday::ui
