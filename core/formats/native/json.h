#pragma once

#include "core/base/budget.h"
#include "core/formats/contents.h"

namespace flagday::formats {

/// A board for each JSON object with `rows` in a text, as the command line prints them. Nothing if
/// there is none.
std::optional<Read<Contents>> readJsonBoards(const QString& text, const TaskControl& control = {});

} // namespace flagday::formats
