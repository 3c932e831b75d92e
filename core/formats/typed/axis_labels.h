#pragma once

#include "core/formats/typed/rows.h"

namespace flagday::formats {

/// What a row shows, without its gaps and empty fields.
QString symbolsIn(const Row& row);

/// Whether a row numbers or letters so many columns. With a `corner`, any word may come first.
bool labelsColumns(const Row& row, int columns, bool corner);

/// The rows without the labels or bullets that they all begin with. Nothing if they have none.
std::optional<std::vector<Row>> withoutLeftLabels(std::vector<Row> rows);
std::optional<std::vector<Row>> withoutRightLabels(std::vector<Row> rows);

} // namespace flagday::formats
