#pragma once

#include "core/formats/typed/rows.h"

namespace flagday::formats {

/// Whether most of a line is what no grid holds.
bool isProse(QStringView line);

/// The same for a line that has been split, if it also has several kinds of such symbols, and no
/// field with a cell. A row may be full of one symbol that we do not know.
bool hasWords(std::span<const Row> rows);

/// Prose and other programs' files have a few of a grid's characters, but only a few.
bool resemblesGrid(std::span<const Row> rows);

/// The line without the words after a closing quote, as in "BBRR``` Good luck".
QStringView upToClosingMark(QStringView line);

/// A message without the words that follow its board after an empty line, a fence or a quotation.
QStringView withoutAfterword(QStringView text);

} // namespace flagday::formats
