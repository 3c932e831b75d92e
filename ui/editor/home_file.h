#pragma once

#include "core/formats/export.h"

namespace flagday::ui {

/// A file as the home of a design.

/// The format in which Save writes to it.
formats::Format formatOfHome(const QString& path);

/// Its one board, unless writing a board there would destroy something else: a pack, a replay, a
/// picture or a spreadsheet.
std::optional<catalog::Puzzle> boardInHomeFile(const QString& path);

/// Changes when the file does. Empty if it cannot be read.
QString digestOfFile(const QString& path);

} // namespace flagday::ui
