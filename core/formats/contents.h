#pragma once

#include "core/catalog/record.h"
#include "core/formats/read_error.h"

namespace flagday::formats {

/// What a pack says of itself besides its title, in UTF-8. All of it may be empty.
struct PackLabels {
    std::string author;
    std::string note;
    /// It stays the same from one revision to the next, and so do the boards' own.
    std::string id;
    std::vector<std::string> boardIds;

    friend bool operator==(const PackLabels&, const PackLabels&) = default;
};

/// One player's wins in a pack.
struct Results {
    std::string player;
    std::vector<catalog::Record> replays;

    friend bool operator==(const Results&, const Results&) = default;
};

/// What a file, a code or a picture holds.
struct Contents {
    /// At least one. The boards of a replay or of results are here too.
    std::vector<catalog::Puzzle> puzzles;
    /// A pack's own title, in UTF-8.
    std::string title;
    std::optional<catalog::Record> replay;
    /// To be shown to whoever opens it.
    Warnings warnings;
    PackLabels pack;
    /// Of the pack that `title` and `pack` name.
    std::optional<Results> results;

    /// It was read from a format of another program, so its board is played as a race.
    bool foreign = false;

    /// It was written as a pack, even if of one board.
    bool isPack() const { return !results && (!title.empty() || !pack.id.empty()); }

    friend bool operator==(const Contents&, const Contents&) = default;
};

} // namespace flagday::formats
