#pragma once

#include "core/formats/lines.h"

#include <string>

namespace flagday::formats {

/// A title or an author as every format stores it: one trimmed line, cut to maxLabelLength.
QString cleanLabel(std::string_view label);

/// Refuses a label that is too long, where cleanLabel would cut it.
Read<std::string> readLabel(const Line& line);

/// The same for a note of up to maxNoteLength. It keeps its line breaks, but no more than one empty
/// line in a row.
QString cleanNote(std::string_view note);
Read<std::string> readNote(const Line& line);
/// The first version of board text, codes and drafts that can hold the note.
int versionForNote(std::string_view note);

/// A name without an extension that is safe on every system and stays in its folder.
QString safeFileName(std::string_view title);

} // namespace flagday::formats
