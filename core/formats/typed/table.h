#pragma once

#include "core/formats/grid/grid.h"
#include "core/formats/typed/rows.h"

namespace flagday::formats {

/// One way to tell the cells of a text from the rest of it.
struct Reading : TypedGrid {
    /// Its cells, as they were typed.
    std::vector<Row> rows;
    int wrongDigits = 0;
    /// It takes for cells what is typed in two ways, or leaves out what is typed just as they are.
    bool strained = false;
    /// Some of its cells touch, and some stand apart.
    bool uneven = false;
    /// Spaces stand for some of its cells, or may do.
    bool spaced = false;
    /// Labels stand beside its rows.
    bool labelled = false;
    /// 1 if they could pass for cells, and 2 if as cells they are sound.
    int labelFlaws = 0;
    /// Why it cannot open unasked.
    std::optional<ReadError> fault;
};

/// Every board that takes in all of these rows, but for margins, rules and labels. If there is
/// none, the first fault.
Read<std::vector<Reading>> readingsOf(const std::vector<Row>& rows, const GridFacts& facts);

} // namespace flagday::formats
