#pragma once

#include "core/formats/lines.h"

namespace flagday::formats {

/// Whether most of a line is what no grid holds.
bool isProse(QStringView line);

enum class Afterword : std::uint8_t {
    /// Only what follows an empty line, a fence or a quotation.
    SetOff,
    Any
};

/// A message without the words that follow its board.
QStringView withoutAfterword(QStringView text, Afterword kind);

} // namespace flagday::formats
