#pragma once

#include "core/storage/library/drafts.h"
#include "core/storage/library/packs.h"
#include "core/storage/scores/rounds.h"
#include "core/storage/store.h"
#include "ui/games/game_view.h"
#include "ui/kit/context.h"
#include "ui/library/shipped_packs.h"

#include <QCoreApplication>

namespace flagday::ui {

enum class ShelfKind : std::uint8_t { Daily, Pack, Own, Unfinished };

struct ShelfBoard {
    ShelfKind kind;
    catalog::Puzzle puzzle;
    /// What its tile calls it.
    QString name;
    storage::BoardHistory boardHistory;
    bool unfinished = false;
    /// Only the player's own boards have an id, whether or not they are in a pack.
    std::optional<storage::BoardId> id;

    /// Unsaved work among the player's own boards. Its `puzzle` has nothing but the labels.
    std::optional<storage::KeptDraft> draft;

    /// Its place in a pack, from 1. A lesson has that in its name.
    std::optional<int> number;
    /// Cells to frame on its cover.
    std::vector<Cell> marked;
    /// On the shelf of unfinished games, the round and what it has come to.
    std::optional<storage::SavedRound> round;
    std::optional<Picture> progress;
    /// The cover is to show the board as it begins, even if the player knows its layout.
    bool answerHidden = false;

    /// Tells it from the other boards of its shelf.
    QString key() const {
        return round   ? round->id.toString()
               : draft ? draft->id
               : id    ? QString::number(*id)
                       : name + storage::layoutOf(puzzle.board);
    }
    GameId game() const { return draft ? draft->game : catalog::gameOf(puzzle.board); }
    Size size() const { return draft ? draft->draft.size() : catalog::sizeOf(puzzle.board); }
    /// The player has solved it or had it in the editor, so its cover gives nothing away.
    bool layoutKnown() const {
        return draft || (!answerHidden && (boardHistory.solved ||
                                           boardHistory.met.testFlag(storage::Exposure::Edited)));
    }
    /// Outside a pack, one star of a game without par may be that of a race, which is only solved.
    bool hasStars() const {
        return kind == ShelfKind::Pack ||
               (boardHistory.solved && (viewOf(game()).hasPar() || boardHistory.stars > 1));
    }
};

/// A row of boards, of which only those that are asked for are dealt or read.
class Shelf {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::Shelf)

public:
    /// The daily boards, each shipped pack, the player's own boards, and the packs that they keep.
    static std::vector<Shelf> all(storage::Store& store);
    /// The games that were left for later, the latest first.
    static Shelf unfinished(storage::Store& store);

    ShelfKind kind() const { return kind_; }
    QString title() const { return pack_.title.isEmpty() ? tr("Untitled pack") : pack_.title; }
    /// A pack that ships has no id.
    const storage::StoredPack& pack() const { return pack_; }
    const std::vector<storage::PackEntry>& entries() const { return entries_; }
    /// Only a pack that ships belongs to one game.
    std::optional<GameId> game() const;
    /// The place of each board of a pack that is not solved yet.
    std::vector<int> unsolved() const;
    /// Reads all its boards, and may be called on any thread. None if they cannot be read.
    std::function<formats::Contents(const TaskControl&)> reader() const;
    /// Narrows the player's own boards.
    void search(const QString& words) { search_.words = words; }
    const storage::Search& search() const { return search_; }
    bool searched() const { return !search_.words.trimmed().isEmpty(); }

    /// Only a pack that ships has any.
    const std::vector<Chapter>& chapters() const { return chapters_; }
    /// The daily boards are shown by a calendar, so their shelf counts none.
    int count() const;
    /// From `first` up to, but not including, `end`.
    std::vector<ShelfBoard> boards(int first, int end) const;

private:
    Shelf(storage::Store& store, ShelfKind kind, storage::StoredPack pack,
          std::vector<catalog::Puzzle> shipped = {});

    std::optional<ShelfBoard> unfinishedAt(int index) const;
    std::vector<ShelfBoard> ownBoards(int first, int end) const;
    std::optional<ShelfBoard> packedAt(int index) const;

    storage::Store* store_;
    ShelfKind kind_;
    storage::StoredPack pack_;
    std::vector<storage::PackEntry> entries_;
    std::vector<catalog::Puzzle> shipped_;
    int lessons_ = 0;
    storage::Search search_;
    std::vector<Chapter> chapters_;
    std::vector<storage::SavedRound> rounds_;
};

/// The index among Shelf::all() of the one that the library last showed.
inline constexpr NumberSetting lastShelf{"library/shelf", 1, 0, std::numeric_limits<int>::max()};

inline constexpr ToggleSetting hideAnswers{"library/hideAnswers", false};

/// What follows a board in the pack that was last shown, or else in any.
std::optional<catalog::Puzzle> nextInPack(Context& context, const catalog::Board& board);

} // namespace flagday::ui
