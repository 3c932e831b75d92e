#pragma once

#include <QLocale>
#include <QString>

namespace flagday::storage {

/// Without it, Excel misreads UTF-8.
inline constexpr const char* csvByteOrderMark = "\xEF\xBB\xBF";

/// What a spreadsheet expects between cells: a semicolon where the decimal mark is a comma.
char csvSeparator(const QLocale& locale);

/// Quotes a user's text, with an apostrophe wherever a spreadsheet could see a formula begin.
/// One that parts its cells by semicolons or tabs would begin a cell after those too.
QByteArray csvText(QString text);

} // namespace flagday::storage
