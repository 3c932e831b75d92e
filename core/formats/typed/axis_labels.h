#pragma once

#include "core/formats/typed/rows.h"

namespace flagday::formats {

/// Whether the first column is set off from the others, or has an empty corner above it.
bool looksLabelled(std::span<const Row> rows);

/// What speaks for labels: that two count, that more do, or also how they are set out.
enum class Evidence : std::uint8_t { Slight, Counting, SetApart };

struct Unlabelled {
    std::vector<Row> rows;
    Evidence evidence{};
    Place firstLabel;
};

/// The grid inside the rows and columns at its edges that count, by numbers or by letters.
/// Nothing if none does.
std::optional<Unlabelled> withoutLabels(const std::vector<Row>& rows);

} // namespace flagday::formats
