#pragma once

#include "core/base/millis.h"
#include "core/catalog/games.h"

#include <QString>

/// The names of the games and of their parts. The window has no other words for one game alone.
namespace flagday::wording {

QString gameName(GameId game);
QString tagline(GameId game);
QString credit(GameId game);
/// What Header::counter counts.
QString counterName(GameId game);

QString sizeName(Size size);
/// "Expert (30×16, 99 mines)", or the same without a name where no level matches.
QString levelName(GameId game, Size size, int mines);
QString variantName(GameId game, catalog::Variant variant);
QString variantNote(GameId game, catalog::Variant variant);

/// "1:05"
QString clockTime(Millis time);
/// "1:05.27", or "5.27 s" under a minute.
QString scoreTime(Millis time);

/// The parts of a line that are not empty, with dots between them.
QString joined(QStringList parts);

} // namespace flagday::wording
