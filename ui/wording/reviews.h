#pragma once

#include "core/catalog/review.h"
#include "core/sweeper/review/pattern.h"

#include <QStringList>

namespace flagday::wording {

/// What lost a game: "Needless guess". Without a verdict, it was given up.
QString causeName(std::optional<sweeper::DigVerdict> verdict);

/// One sentence on why a game of digs was lost, or on the guesses that a win survived. Empty for
/// any other.
QString verdictOn(const catalog::Review& review);

/// "2 slips and 1 hint", or that there was none.
QString describe(catalog::Mistakes mistakes);
/// "1-2-1", or "The mine count".
QString nameOf(sweeper::Pattern pattern);
/// All the figures but the time, each with its name.
QStringList figuresOf(const catalog::Review& review);

/// How a win, or the pace of a loss, compares with the best time. It may be empty.
QString gapToBest(const catalog::Review& review, std::optional<Millis> best);

/// The verdict on the whole game.
QString summaryOf(const catalog::Review& review);
/// The figures of a game of digs as they stood at some moment.
QStringList figuresAt(Millis moment, int bbbvSolved, int bbbv, ClickCounts clicks);

QString describe(const catalog::Remark& remark);

} // namespace flagday::wording
