#pragma once

#include "core/base/budget.h"
#include "core/formats/contents.h"

namespace flagday::formats {

/// A player's name and their replays of a pack's boards.
QByteArray writeResults(std::string_view packTitle, std::string_view packId,
                        const Results& results);

/// Plays every replay move by move. Nothing for a text that is no file of results.
std::optional<Read<Contents>> readResults(QStringView text, const TaskControl& control = {});

} // namespace flagday::formats
