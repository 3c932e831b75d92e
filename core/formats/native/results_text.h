#pragma once

#include "core/base/budget.h"
#include "core/formats/contents.h"

namespace flagday::formats {

/// A player's name and their attempts at a pack's boards. Of `pack` it takes the id and the
/// revision.
QByteArray writeResults(std::string_view packTitle, const PackLabels& pack, const Results& results);

/// Plays every replay move by move. Nothing for a text that is no file of results.
std::optional<Read<Contents>> readResults(QStringView text, const TaskControl& control = {});

} // namespace flagday::formats
