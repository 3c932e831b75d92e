#pragma once

#include "core/formats/typed/rows.h"

namespace flagday::formats {

struct SpacedRows {
    std::vector<Row> rows;
    /// UnsureEdges, or UnclearSpaces if the grid is no more than a guess.
    std::optional<ReadError> doubt;
};

/// The rows with a safe cell for each space, in a grid that writes none of its blank cells.
/// Nothing where spaces can only part cells or indent them.
std::optional<SpacedRows> withSpacesAsCells(const std::vector<Row>& rows);

} // namespace flagday::formats
