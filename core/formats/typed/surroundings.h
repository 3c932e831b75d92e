#pragma once

#include "core/formats/typed/table.h"

namespace flagday::formats {

/// A line of a text, with the rows that it would be in a grid.
struct TextLine {
    Line line;
    std::vector<Row> rows;
    /// Its number, and one more for each fence or quotation that begins or ends above it.
    int level = 0;

    bool isBlank() const { return std::ranges::all_of(rows, &Row::isBlank); }
    bool isRule() const { return rows.size() == 1 && isRuled(rows[0]); }
};

/// The numbers of a line that has up to three, with at most such words as "by" and "mines".
QList<int> sizeNumbersIn(QStringView line);

/// The one heading that is no size, unless it is a sentence too long for a title.
Read<std::string> titleAmong(std::vector<Line> headings);

/// The least distance between two lines that show cells. Any greater one sets a line off.
int pitchOf(std::span<const TextLine> lines);

/// A reading of some lines, with what it makes of all the others.
struct PlacedReading : Reading {
    /// The lines above it that could be its title, the nearest first.
    std::vector<Line> headings;
    /// A line that is set off, but looks like a row. Only a second board accounts for it.
    std::optional<ReadError> leftover;
};

/// Accounts for each line outside the grid as words, a size, labels, a rule or a spacer. Nothing if
/// one of them can only be a row of it.
std::optional<PlacedReading> placeAmong(Reading reading, std::span<const TextLine> above,
                                        std::span<const TextLine> grid,
                                        std::span<const TextLine> below, Setting setting);

} // namespace flagday::formats
