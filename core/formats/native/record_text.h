#pragma once

#include "core/base/budget.h"
#include "core/formats/contents.h"

namespace flagday::formats {

/// A share code in place of the grid does not show the mines to whoever passes the text on.
enum class BoardAs : std::uint8_t { Grid, ShareCode };

/// An autosave, the evidence for a score, and a replay file.
QByteArray writeRecord(const catalog::Record& record, BoardAs board = BoardAs::Grid);

/// Reads the moves without playing them: Round::restore does that.
Read<catalog::Record> readRecord(const QByteArray& bytes);

/// Plays a record from outside move by move, and names the first that is not allowed. Nothing for a
/// text that is no record.
std::optional<Read<Contents>> readReplay(QStringView text, const TaskControl& control = {});

/// One line of a record, without its ending: `1520 dig 3,4`.
QString writeMove(const TimedMove& timed);
std::optional<TimedMove> readMove(QStringView text);

} // namespace flagday::formats
