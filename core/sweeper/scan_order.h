#pragma once

#include "core/input/choice.h"
#include "core/play/picture.h"

namespace flagday::sweeper {

struct ScanOptions {
    /// The frontier around the last move comes first, and the rows last, as one stop.
    bool nearbyFirst = true;
    /// The stops mark instead of digging, and take in the flags.
    bool flagging = false;
    /// Digging leaves out the cells that one number proves to be mines.
    bool skipProvenMines = false;

    friend bool operator==(const ScanOptions&, const ScanOptions&) = default;
};

/// The stops over the hidden cells, with `extras` among them: within the first few when nearby
/// cells come first, and otherwise after the rows.
std::vector<Choice> scanOrder(const Picture& picture, ScanOptions options,
                              std::vector<Choice> extras);

} // namespace flagday::sweeper
