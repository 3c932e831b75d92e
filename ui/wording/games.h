#pragma once

#include "core/base/millis.h"
#include "ui/wording/game_words.h"

#include <QString>

/// The words for sizes, times and results, in any game.
namespace flagday::wording {

/// A board's size, and its level if it has one.
QString shapeName(const catalog::Board& board);
QString sizeName(Size size);

QString lossHeadline(bool gaveUp);

/// "1:05"
QString clockTime(Millis time);
/// "1:05.27", or "5.27 s" under a minute.
QString scoreTime(Millis time);

/// "8. Valentine", or the title alone if it has that number already, as a lesson's does.
QString numberedTitle(int number, const QString& title);

/// The parts of a line that are not empty, with dots between them.
QString joined(QStringList parts);

} // namespace flagday::wording
