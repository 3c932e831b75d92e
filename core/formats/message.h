#pragma once

#include "core/formats/lines.h"

namespace flagday::formats {

/// Takes off what mail, chat programs and spreadsheets put around lines: quoting marks, code
/// fences and `sep=;`. They become `filler`, so every place stays true, and a line ends in a
/// `seam` where a fence or a quotation begins or ends.
QString unwrapped(const QString& text);

/// The part of a message from a line such as `flagday 1`, which names its format, up to any words
/// that follow it. The whole message if it has no such line.
QString fromSignature(const QString& message);

} // namespace flagday::formats
