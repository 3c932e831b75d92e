#pragma once

#include "core/catalog/record.h"
#include "core/formats/read_error.h"

#include <cstdint>

namespace flagday::formats {

/// What a pack says of itself besides its title, in UTF-8. All of it may be empty.
struct PackLabels {
    std::string author;
    std::string note;
    /// It stays the same from one revision to the next, and so do the boards' own.
    std::string id;
    std::vector<std::string> boardIds;
    /// It goes up each time that the author sends the pack with a change.
    int revision = 1;

    friend bool operator==(const PackLabels&, const PackLabels&) = default;
};

/// One playing of a board of a pack, whether or not it was won.
struct Attempt {
    catalog::Record replay;
    /// When it was last played, in milliseconds since 1970. Version 1 of the file has no dates.
    std::optional<std::int64_t> date;
    /// The id that the board has in its pack, if it has one.
    std::string boardId;

    friend bool operator==(const Attempt&, const Attempt&) = default;
};

/// What one player has done in a pack.
struct Results {
    std::string player;
    std::vector<Attempt> attempts;
    /// When the player saved them, which tells a newer file from an older.
    std::optional<std::int64_t> date;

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
