#pragma once

#include "core/base/budget.h"
#include "core/formats/contents.h"

#include <QLocale>
#include <QPageSize>

namespace flagday::ui {

inline constexpr int mostBoardsOnSheet = 200;
inline constexpr int longestSideOnSheet = 40;

/// A Sweeper board that shows something to begin with, and whose cells would not be too small.
bool suitsPaper(const catalog::Puzzle& puzzle);

/// "8. Valentine", or the title alone if it has that number already, as a lesson's does.
QString numberedTitle(int number, const QString& title);

/// Letter in the countries that print on it, and A4 elsewhere.
QPageSize::PageSizeId paperOf(const QLocale& locale);

/// A PDF of those boards of a pack that suit paper, and then their answers. Any thread may call it.
QByteArray printSheet(const formats::Contents& pack, const TaskControl& control);

} // namespace flagday::ui
