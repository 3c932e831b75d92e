#include "ui/library/shelf.h"

#include "core/catalog/games.h"
#include "core/catalog/playback.h"
#include "core/storage/library/import.h"
#include "core/storage/scores/rounds.h"
#include "ui/library/shipped_packs.h"
#include "ui/wording/games.h"

#include <QLocale>

namespace flagday::ui {

std::vector<Shelf> Shelf::all(storage::Store& store) {
    std::vector<Shelf> shelves{{store, ShelfKind::Daily, {.title = tr("Daily boards")}}};
    for (Pack& pack : shippedPacks()) {
        shelves.push_back({store, ShelfKind::Pack, {.title = pack.title}, std::move(pack.puzzles)});
        shelves.back().lessons_ = pack.lessons;
        shelves.back().chapters_ = pack.chapters;
    }
    shelves.push_back({store, ShelfKind::Own, {.title = tr("My boards")}});
    for (const storage::StoredPack& pack : store.packs.all()) {
        shelves.push_back({store, ShelfKind::Pack, pack});
    }
    return shelves;
}

Shelf Shelf::unfinished(storage::Store& store) {
    constexpr int mostListed = 6000;
    Shelf shelf(store, ShelfKind::Unfinished, {.title = tr("Unfinished")});
    shelf.rounds_ = store.rounds.list(mostListed);
    return shelf;
}

Shelf::Shelf(storage::Store& store, ShelfKind kind, storage::StoredPack pack,
             std::vector<catalog::Puzzle> shipped)
    : store_(&store), kind_(kind), pack_(std::move(pack)), shipped_(std::move(shipped)) {
    if (pack_.id != 0) {
        entries_ = store.packs.entries(pack_.id);
    }
    for (const catalog::Puzzle& puzzle : shipped_) {
        entries_.push_back({.layout = storage::layoutOf(puzzle.board),
                            .title = QString::fromStdString(puzzle.title)});
    }
}

std::optional<GameId> Shelf::game() const {
    return shipped_.empty() ? std::nullopt : std::optional(catalog::gameOf(shipped_.front().board));
}

std::vector<int> Shelf::unsolved() const {
    const QSet<QString> solved = store_->seenBoards.solved();
    std::vector<int> places;
    for (int place = 0; place < std::ssize(entries_); ++place) {
        if (!solved.contains(entries_[place].layout)) {
            places.push_back(place);
        }
    }
    return places;
}

std::function<formats::Contents(const TaskControl&)> Shelf::reader() const {
    return [read = store_->database.reader(), pack = pack_, search = search_,
            shipped = shipped_](const TaskControl& control) {
        formats::Contents contents{shipped, pack.title.toStdString()};
        const bool whole = !shipped.empty() || read([&](storage::Connection& sql) {
            if (pack.id != 0) {
                contents = storage::readPack(sql, pack, control);
            } else {
                contents.puzzles = storage::readPuzzles(sql, search, control);
            }
        });
        return whole ? contents : formats::Contents();
    };
}

int Shelf::count() const {
    switch (kind_) {
    case ShelfKind::Daily: return 0;
    case ShelfKind::Unfinished: return static_cast<int>(rounds_.size());
    case ShelfKind::Pack: return static_cast<int>(entries_.size());
    case ShelfKind::Own: return store_->drafts.count(search_) + store_->library.count(search_);
    }
    return 0;
}

std::vector<ShelfBoard> Shelf::boards(int first, int end) const {
    std::vector<ShelfBoard> boards;
    if (kind_ == ShelfKind::Own) {
        boards = ownBoards(first, end);
    } else {
        for (int index = first; index < end; ++index) {
            if (auto board =
                    kind_ == ShelfKind::Unfinished ? unfinishedAt(index) : packedAt(index)) {
                board->boardHistory = board->round
                                          ? storage::BoardHistory()
                                          : store_->seenBoards.boardHistory(board->puzzle.board);
                boards.push_back(*std::move(board));
            }
        }
    }
    for (ShelfBoard& board : boards) {
        board.unfinished = !board.draft && store_->rounds.find(board.puzzle.board).has_value();
    }
    return boards;
}

std::optional<ShelfBoard> Shelf::unfinishedAt(int index) const {
    const storage::SavedRound& round = rounds_[index];
    const auto record = store_->rounds.load(round.id);
    if (!record) {
        return std::nullopt;
    }
    catalog::Playback playback(*record);
    playback.seek(playback.length());
    // The clock is stopped, so the cover shows how far the game has come but none of its numbers.
    Picture progress = playback.picture();
    std::ranges::replace_if(progress.tiles, isOpen, Tile::Open0);
    return ShelfBoard{.kind = kind_,
                      .puzzle = record->puzzle,
                      .name = round.title.isEmpty() ? wording::shapeName(record->puzzle.board)
                                                    : round.title,
                      .round = round,
                      .progress = progress};
}

/// The drafts come first.
std::vector<ShelfBoard> Shelf::ownBoards(int first, int end) const {
    const auto nameOf = [](const std::string& title) {
        return title.empty() ? tr("Untitled") : QString::fromStdString(title);
    };
    std::vector<ShelfBoard> boards;
    for (const storage::KeptDraft& kept : store_->drafts.page(search_, first, end - first)) {
        boards.push_back({.kind = kind_,
                          .puzzle = {{}, kept.draft.title, kept.draft.author},
                          .name = nameOf(kept.draft.title),
                          .draft = kept});
    }
    const int room = end - first - static_cast<int>(boards.size());
    const int skipped = std::max(first - store_->drafts.count(search_), 0);
    for (storage::LibraryBoard& own : store_->library.page(search_, skipped, room)) {
        const QString name = nameOf(own.puzzle.title);
        boards.push_back({kind_, std::move(own.puzzle), name, own.boardHistory, {}, own.id});
    }
    return boards;
}

std::optional<ShelfBoard> Shelf::packedAt(int index) const {
    const storage::PackEntry& entry = entries_[index];
    const auto puzzle = shipped_.empty() ? store_->packs.puzzle(entry) : shipped_[index];
    if (!puzzle) {
        return std::nullopt;
    }
    return ShelfBoard{.kind = kind_,
                      .puzzle = *puzzle,
                      .name = entry.title.isEmpty() ? tr("Untitled") : entry.title,
                      .id = entry.board,
                      .number = index < lessons_ ? std::nullopt : std::optional(index + 1)};
}

std::optional<catalog::Puzzle> nextInPack(Context& context, const catalog::Board& board) {
    std::vector<Shelf> shelves = Shelf::all(context.store);
    std::ranges::rotate(
        shelves,
        std::ranges::next(shelves.begin(), context.preferences.get(lastShelf), shelves.end()));
    const QString layout = storage::layoutOf(board);
    for (const Shelf& shelf : shelves) {
        const auto place = static_cast<int>(
            std::ranges::find(shelf.entries(), layout, &storage::PackEntry::layout) -
            shelf.entries().begin());
        if (place < std::ssize(shelf.entries())) {
            const std::vector<ShelfBoard> next =
                shelf.boards(place + 1, std::min(place + 2, shelf.count()));
            return next.empty() ? std::nullopt : std::optional(next.front().puzzle);
        }
    }
    return std::nullopt;
}

} // namespace flagday::ui
