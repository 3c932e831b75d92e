#pragma once

#include "core/play/terms.h"

#include <QVariant>

#include <optional>

namespace flagday::storage {

struct Search {
    /// Each word must be somewhere in the title or the author, whatever its case and accents.
    QString words;
    std::optional<GameId> game;
};

/// A search as SQL, for a table with the columns `removed_at`, `game` and `words`.
struct Filter {
    QString condition = "removed_at IS NULL";
    QVariantList values;
};

Filter filterFor(const Search& search);

/// What the column `words` holds.
QString wordsOf(const std::string& title, const std::string& author);

} // namespace flagday::storage
