#pragma once

#include "core/storage/library/packs.h"

namespace flagday::storage {

/// How a pack that arrives differs from the one on the shelf. Each list has the boards' titles.
struct Revision {
    QStringList added;
    /// Another layout, so that progress on it starts anew.
    QStringList changed;
    /// The same layout, with another title, author or note.
    QStringList reworded;
    QStringList removed;
    bool reordered = false;
    /// The pack's own title, author or note.
    bool relabelled = false;

    friend bool operator==(const Revision&, const Revision&) = default;
};

/// The imported pack that this is a revision of: by its id or, if it has none, its title and
/// author. Of several, it is the one with the highest revision number.
std::optional<StoredPack> packRevisedBy(const formats::Contents& arriving,
                                        std::span<const StoredPack> packs);

/// Boards are paired by their ids, then by their layouts, then by their titles.
Revision compareRevisions(const formats::Contents& before, const formats::Contents& after);

} // namespace flagday::storage
