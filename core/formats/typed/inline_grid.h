#pragma once

#include "core/formats/lines.h"

namespace flagday::formats {

/// A grid that has no lines of its own.
struct InlineGrid {
    QStringView whole;
    std::vector<Line> rows;
};

/// The list that a text begins with, as JSON and programming languages write it: of lists of
/// cells, or of a string for each row.
Read<InlineGrid> readList(const Line& text);

/// The first list of rows in a text, or else rows with slashes inside a sentence.
std::optional<Read<InlineGrid>> findInlineGrid(QStringView text);

} // namespace flagday::formats
