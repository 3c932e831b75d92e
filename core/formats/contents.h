#pragma once

#include "core/catalog/record.h"
#include "core/formats/read_error.h"

namespace flagday::formats {

/// What a file, a code or a picture holds.
struct Contents {
    /// At least one. A replay's board is here too.
    std::vector<catalog::Puzzle> puzzles;
    /// A pack's own title, in UTF-8.
    std::string title;
    std::optional<catalog::Record> replay;
    /// To be shown to whoever opens it.
    Warnings warnings;

    friend bool operator==(const Contents&, const Contents&) = default;
};

} // namespace flagday::formats
