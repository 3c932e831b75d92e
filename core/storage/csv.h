#pragma once

#include <QString>

namespace flagday::storage {

/// Without it, Excel misreads UTF-8.
inline constexpr const char* csvByteOrderMark = "\xEF\xBB\xBF";

/// Quotes a user's text, with an apostrophe wherever a spreadsheet could see a formula begin.
/// One that parts its cells by semicolons or tabs would begin a cell after those too.
QByteArray csvText(QString text);

} // namespace flagday::storage
