#include "ui/library/shelf_view.h"

#include "core/catalog/stars.h"
#include "core/catalog/verdict.h"
#include "ui/wording/progress.h"
#include "ui/wording/verdicts.h"

#include <ranges>

namespace flagday::ui {
namespace {

constexpr QSizeF smallestTileInEms{11.5, 12};
constexpr Size largestGrid{6, 3};
constexpr const char* placeOnShelf = "placeOnShelf";

} // namespace

ShelfView::ShelfView(Context& context, std::function<const Shelf&()> shelf,
                     std::function<QWidget*()> emptyNote)
    : context_(context), shelf_(std::move(shelf)) {
    const auto makeRows = [this](int first, int end) {
        std::vector<PagedList::Entry> entries;
        if (first < end) {
            // A page's boards are read together, since finding the first is what takes the time.
            const int firstBoard = allRows_[first].first;
            const std::vector<ShelfBoard> boards =
                shelf_().boards(firstBoard, allRows_[end - 1].end);
            for (const Row& row : std::span(allRows_).first(end).subspan(first)) {
                const auto from = std::min<std::size_t>(row.first - firstBoard, boards.size());
                entries.push_back(
                    {QString::number(row.first), makeRow(row, std::span(boards).subspan(from))});
            }
        }
        return entries;
    };
    const auto countRows = [this] {
        allRows_ = rows();
        return static_cast<int>(allRows_.size());
    };
    rows_ = new PagedList({}, {1, grid_.height}, {countRows, makeRows, std::move(emptyNote)});
    setLayout(makeColumn({rows_}, 0));
    connect(rows_, &PagedList::refilled, this, &ShelfView::refilled);
}

void ShelfView::fitTo(QSize room) {
    const Size grid{
        std::clamp(room.width() / ems(smallestTileInEms.width()), 1, largestGrid.width),
        std::clamp(room.height() / ems(smallestTileInEms.height()), 1, largestGrid.height)};
    if (std::exchange(grid_, grid) != grid) {
        const int current = current_;
        rows_->setGrid({1, grid.height});
        if (BoardTile* tile = allRows_.empty() ? nullptr : turnTo(current);
            tile != nullptr && isEnabled()) {
            tile->setFocus();
        }
    }
}

BoardTile* ShelfView::turnTo(int board) {
    current_ = board;
    const std::vector<Row> all = board > 0 ? rows() : std::vector<Row>();
    const auto row = std::ranges::upper_bound(all, board, {}, &Row::end);
    if (const QWidget* shown = rows_->turnTo(static_cast<int>(row - all.begin()))) {
        for (BoardTile* tile : shown->findChildren<BoardTile*>()) {
            if (tile->property(placeOnShelf) == board) {
                return tile;
            }
        }
    }
    return nullptr;
}

std::vector<ShelfView::Row> ShelfView::rows() const {
    const std::vector<Chapter>& chapters = shelf_().chapters();
    const int count = shelf_().count();
    std::vector<Row> all;
    for (int first = 0; first < count; first = all.back().end) {
        const auto next = std::ranges::upper_bound(chapters, first, {}, &Chapter::first);
        const int chapterEnd = next == chapters.end() ? count : next->first;
        const bool begins = next != chapters.begin() && std::prev(next)->first == first;
        all.push_back({first, std::min(first + grid_.width, chapterEnd),
                       begins ? std::optional(*std::prev(next)) : std::nullopt, chapterEnd});
    }
    return all;
}

QWidget* ShelfView::makeRow(const Row& row, std::span<const ShelfBoard> boards) {
    auto* tiles = new QHBoxLayout;
    tiles->setSpacing(ems(.5));
    int index = row.first;
    for (const ShelfBoard& board : boards | std::views::take(row.end - row.first)) {
        tiles->addWidget(makeTile(board, index++), 1);
    }
    // Empty widgets keep the tiles of a short row as wide as those of a full one.
    while (tiles->count() < grid_.width) {
        tiles->addWidget(new QWidget, 1);
    }
    auto* widget = new QWidget;
    QVBoxLayout* column = makeColumn({}, .2);
    if (!shelf_().chapters().empty()) {
        column->addWidget(makeHeading(row));
    }
    column->addLayout(tiles, 1);
    widget->setLayout(column);
    widget->setAccessibleName(tr("Boards %1 to %2").arg(row.first + 1).arg(row.end));
    return widget;
}

/// A row that goes on with a chapter gets an empty heading, so that all tiles are equally high.
QWidget* ShelfView::makeHeading(const Row& row) const {
    int earned = 0;
    int most = 0;
    for (const ShelfBoard& board :
         shelf_().boards(row.first, row.chapter ? row.chapterEnd : row.first)) {
        earned += board.boardHistory.stars;
        most += catalog::mostStars;
    }
    const QString share = !row.chapter  ? QString()
                          : earned == 0 ? tr("not begun")
                                        : wording::starsName(earned, most);
    auto* heading = new QWidget;
    heading->setLayout(
        ui::makeRow({makeLabel(row.chapter ? row.chapter->title : QString(), TextStyle::Heading),
                     makeLabel(share, TextStyle::Quiet), nullptr}));
    return heading;
}

BoardTile* ShelfView::makeTile(ShelfBoard board, int index) {
    auto* tile = new BoardTile;
    tile->setObjectName(board.key());
    tile->setProperty(placeOnShelf, index);
    tile->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    // A lesson has no number of its own. It leads the player by the hand, so a grade would mislead.
    if (board.kind == ShelfKind::Pack && board.number && catalog::kitOf(board.game()).hasClues()) {
        auto* grading = new Job(context_.jobs);
        grading->setParent(tile);
        grading->start(
            [layout = board.puzzle.board](const TaskControl& control) {
                return catalog::gradeOf(layout, control);
            },
            [tile](const auto& grade) {
                if (grade) {
                    tile->setGrade(wording::nameOf(*grade));
                }
            });
    }
    board.answerHidden = context_.preferences.get(hideAnswers);
    tile->setBoard(std::move(board), context_.preferences.look());
    tile->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(tile, &BoardTile::focused, this, [this, tile, index] {
        current_ = index;
        emit focused(tile);
    });
    connect(tile, &BoardTile::clicked, this, [this, tile] { emit chosen(tile); });
    connect(tile, &QWidget::customContextMenuRequested, this,
            [this, tile] { emit optionsWanted(tile); });
    return tile;
}

} // namespace flagday::ui
