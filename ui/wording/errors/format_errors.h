#pragma once

#include "core/formats/files.h"

namespace flagday::wording {

/// Always one line of plain text, which begins with the line and column where there is one.
QString describe(const formats::ReadError& error);
QString describe(const formats::WriteError& error);

/// Someone's text, made short and printable enough to quote in a one-line message.
QString excerpt(const QString& text);

} // namespace flagday::wording
