#pragma once

#include "core/storage/library/save_targets.h"
#include "core/storage/library/search.h"
#include "core/storage/scores/seen_boards.h"

#include <QDateTime>

namespace flagday::storage {

struct LibraryBoard {
    BoardId id = 0;
    catalog::Puzzle puzzle;
    /// Has the solved mark and the best time.
    BoardHistory boardHistory;
};

/// What a board was before it was replaced.
struct EarlierVersion {
    qint64 id = 0;
    catalog::Puzzle puzzle;
    QDateTime replacedAt;
};

/// The player's own boards.
class Library {
public:
    static constexpr int mostVersions = 12;

    explicit Library(Database& database) : database_(database) {}

    /// A board that is there already, under the same title and author, is not added again.
    std::optional<BoardId> add(const catalog::Puzzle& puzzle);
    /// Adds the board even if one just like it is there.
    std::optional<BoardId> addAnother(const catalog::Puzzle& puzzle);
    /// Keeps what was there as an earlier version. False too if there is no such board.
    bool replace(BoardId id, const catalog::Puzzle& puzzle);
    bool rename(BoardId id, const QString& title);
    std::optional<BoardId> duplicate(BoardId id, const QString& title);
    /// This can be undone through Changes.
    bool remove(BoardId id);

    /// The latest first.
    std::vector<EarlierVersion> versionsOf(BoardId id);
    /// Swaps a board with an earlier version of it, so that neither is lost.
    bool bringBack(qint64 version);

    int count(const Search& search = {});
    /// Newest first.
    std::vector<LibraryBoard> page(const Search& search, int first, int most);
    std::optional<LibraryBoard> board(BoardId id);

private:
    std::vector<LibraryBoard> select(const QString& clauses, const QVariantList& values);

    Database& database_;
};

// For the other parts of the store, within their own transactions.

/// A board as its rows will hold it. Making one needs no database.
struct PreparedBoard {
    /// The columns game, layout, title, author and words.
    QVariantList fields;
    QByteArray record;

    QVariant layout() const { return fields[1]; }
    QVariant title() const { return fields[2]; }
};

PreparedBoard prepare(const catalog::Puzzle& puzzle);
/// The id of a board just like it, among those in sight and those with the mark `removedAt`.
QVariant findTwin(Connection& sql, const PreparedBoard& board, const QVariant& removedAt = {});
BoardId insertBoard(Connection& sql, const PreparedBoard& board, const QVariant& id = {},
                    const QVariant& removedAt = {});
/// Reads the boards, but leaves their `boardHistory` empty.
std::vector<LibraryBoard> selectBoards(Connection& sql, const QString& clauses,
                                       const QVariantList& values);

} // namespace flagday::storage
