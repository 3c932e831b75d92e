#pragma once

#include "core/storage/layouts.h"

#include <span>

namespace flagday::storage {

using BoardId = qint64;

struct LibraryBoard {
    BoardId id = 0;
    catalog::Puzzle puzzle;
    /// Has the solved mark and the best time.
    Familiarity familiarity;
};

struct Search {
    /// Each word must be somewhere in the title or the author, whatever its case and accents.
    QString words;
    std::optional<GameId> game;
};

/// The player's own boards.
class Library {
public:
    explicit Library(Database& database) : database_(database) {}

    /// Adds all, giving their ids, or none. A board that is there already, under the same title and
    /// author, is not added again.
    std::vector<BoardId> add(std::span<const catalog::Puzzle> puzzles);
    std::optional<BoardId> add(const catalog::Puzzle& puzzle);
    bool replace(BoardId id, const catalog::Puzzle& puzzle);
    bool rename(BoardId id, const QString& title);
    std::optional<BoardId> duplicate(BoardId id, const QString& title);

    /// A removed board can be restored for thirty days.
    bool remove(BoardId id);
    bool restore(BoardId id);
    /// Those that can be restored, the latest last.
    std::vector<BoardId> removed();

    int count(const Search& search = {});
    /// Newest first.
    std::vector<LibraryBoard> page(const Search& search, int first, int most);
    std::optional<LibraryBoard> board(BoardId id);

private:
    std::vector<LibraryBoard> select(const QString& clauses, const QVariantList& values);

    Database& database_;
};

} // namespace flagday::storage
