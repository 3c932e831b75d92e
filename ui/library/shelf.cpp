#include "ui/library/shelf.h"

#include "core/catalog/games.h"
#include "ui/kit/daily.h"
#include "ui/library/packs.h"

#include <QLocale>

namespace flagday::ui {
namespace {

constexpr int daysOnShelf = 30;
constexpr int daysKnownByName = 7;

} // namespace

std::vector<Shelf> Shelf::all(storage::Store& store, QDate today) {
    std::vector<Shelf> shelves{{store, ShelfKind::Daily, tr("Daily boards")}};
    shelves.front().today_ = today;
    for (Pack& pack : shippedPacks()) {
        shelves.push_back({store, ShelfKind::Pack, pack.title, std::move(pack.puzzles)});
        shelves.back().lessons_ = pack.lessons;
    }
    shelves.push_back({store, ShelfKind::Own, tr("My boards")});
    return shelves;
}

Shelf::Shelf(storage::Store& store, ShelfKind kind, QString title,
             std::vector<catalog::Puzzle> pack)
    : store_(&store), kind_(kind), title_(std::move(title)), pack_(std::move(pack)) {}

int Shelf::count() const {
    switch (kind_) {
    case ShelfKind::Daily: return daysOnShelf * static_cast<int>(catalog::games().size());
    case ShelfKind::Pack: return static_cast<int>(pack_.size());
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
            ShelfBoard& board =
                boards.emplace_back(kind_ == ShelfKind::Daily ? dailyAt(index) : packedAt(index));
            board.familiarity = store_->layouts.familiarity(board.puzzle.board);
        }
    }
    for (ShelfBoard& board : boards) {
        board.unfinished = !board.draft && store_->rounds.find(board.puzzle.board).has_value();
    }
    return boards;
}

ShelfBoard Shelf::dailyAt(int index) const {
    const auto [daysAgo, game] = std::div(index, static_cast<int>(catalog::games().size()));
    const QDate date = today_.addDays(-daysAgo);
    const QString name = daysAgo == 0 ? tr("Today")
                         : daysAgo < daysKnownByName
                             ? QLocale().dayName(date.dayOfWeek())
                             : QLocale().toString(date, QLocale::ShortFormat);
    return {ShelfKind::Daily, dailyPuzzle(catalog::games()[game].id, date), name};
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
        boards.push_back({kind_, std::move(own.puzzle), name, own.familiarity, {}, own.id});
    }
    return boards;
}

ShelfBoard Shelf::packedAt(int index) const {
    return {.kind = kind_,
            .puzzle = pack_[index],
            .name = QString::fromStdString(pack_[index].title),
            .number = index < lessons_ ? std::nullopt : std::optional(index + 1)};
}

} // namespace flagday::ui
