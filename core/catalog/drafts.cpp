#include "core/catalog/drafts.h"

#include "core/catalog/games.h"
#include "core/rwb/rules.h"

namespace flagday::catalog {
namespace {

using edit::Draft;
using edit::Ink;
using edit::Spot;

template <class From, class Convert> auto converted(const Grid<From>& from, Convert convert) {
    Grid<std::invoke_result_t<Convert, From>> to(from.size());
    std::ranges::transform(from, to.begin(), convert);
    return to;
}

Draft draftOfBoard(const rwb::Board& board) {
    Draft draft{converted(board.squares,
                          [](rwb::Square square) {
                              const bool red = square.colour == rwb::Colour::Red;
                              return Spot{red ? Ink::Filled : Ink::Blank, square.shown};
                          }),
                board.player, board.flip == rwb::FlipRule::Shown};
    // The start's square is shown only for being the start, and should not stay so when that moves.
    draft.spots[board.player].shown = rwb::isFullyShown(board);
    return draft;
}

Draft draftOfBoard(const sweeper::Board& board) {
    const auto spotOf = [](sweeper::Ground ground) {
        return Spot{ground == sweeper::Ground::Mine ? Ink::Filled : Ink::Blank};
    };
    return {converted(board.ground, spotOf), board.start};
}

Result<Board, DraftFault> playableRwb(const Draft& draft) {
    if (!draft.start) {
        return DraftFault::NoStart;
    }
    rwb::Board board = rwbBoardOf(draft);
    if (rwb::isWon(board)) {
        return DraftFault::NoRed;
    }
    return Board(std::move(board));
}

Result<Board, DraftFault> playableSweeper(const Draft& draft) {
    sweeper::Board board = sweeperBoardOf(draft);
    const int mines = board.mines();
    if (mines == 0 || mines == draft.size().area()) {
        return mines == 0 ? DraftFault::NoMine : DraftFault::NoSafeCell;
    }
    if (board.start && board.ground[*board.start] == sweeper::Ground::Mine) {
        return DraftFault::StartOnMine;
    }
    return Board(std::move(board));
}

Picture rwbPicture(const Draft& draft, DraftView view) {
    const auto tileOf = [&](Spot spot) {
        if (view == DraftView::Opening && !spot.shown) {
            return Tile::White;
        }
        return spot.ink == Ink::Filled ? Tile::Red : Tile::Blue;
    };
    Picture picture{GameId::Rwb, converted(draft.spots, tileOf), draft.start.value_or(Cell{}),
                    draft.start ? Pointer::Player : Pointer::None, Header{.bumps = 0}};
    if (draft.start) {
        picture.tiles[*draft.start] = Tile::Blue;
    }
    return picture;
}

Picture sweeperPicture(const Draft& draft, DraftView view) {
    const sweeper::Board board = sweeperBoardOf(draft);
    const int mines = board.mines();
    Picture picture{GameId::Sweeper, Grid<Tile>(draft.size(), Tile::Covered),
                    draft.start.value_or(Cell{}), Pointer::None,
                    Header{.counter = draft.size().area() - mines, .flagsLeft = mines}};
    if (view == DraftView::Layout) {
        std::ranges::transform(board.ground, sweeper::countNeighbours(board), picture.tiles.begin(),
                               [](sweeper::Ground ground, std::uint8_t number) {
                                   return ground == sweeper::Ground::Mine
                                              ? Tile::Mine
                                              : static_cast<Tile>(number);
                               });
    }
    if (draft.start) {
        Tile& tile = picture.tiles[*draft.start];
        tile = tile == Tile::Mine ? Tile::Exploded : Tile::Start;
    }
    return picture;
}

} // namespace

const DraftKit& kitOf(GameId game) {
    using enum edit::Brush;
    static const std::array kits{
        DraftKit{.brushes = {{Filled, Tile::Red},
                             {Blank, Tile::Blue},
                             {Start, Tile::Blue},
                             {Show, Tile::Blue},
                             {Hide, Tile::White}},
                 .hasFlipRule = true,
                 .firstSize = {6, 6},
                 .fillPercent = 50},
        DraftKit{.brushes = {{Filled, Tile::Mine}, {Blank, Tile::Open0}, {Start, Tile::Start}},
                 .hasFlipRule = false,
                 .firstSize = {14, 9},
                 .fillPercent = 16}};
    return kits[static_cast<std::size_t>(game)];
}

Draft blankDraft(Size size) {
    return {Grid<Spot>(size), Cell{size.width / 2, size.height / 2}};
}

Draft draftOf(const Puzzle& puzzle) {
    Draft draft = std::visit([](const auto& own) { return draftOfBoard(own); }, puzzle.board);
    draft.title = puzzle.title;
    draft.author = puzzle.author;
    return draft;
}

Result<Puzzle, DraftFault> puzzleOf(GameId game, const Draft& draft) {
    if (!allowsSize(game, draft.size())) {
        return DraftFault::BadSize;
    }
    auto board = game == GameId::Rwb ? playableRwb(draft) : playableSweeper(draft);
    if (!board) {
        return board.error();
    }
    return Puzzle{*std::move(board), draft.title, draft.author};
}

Picture pictureOf(GameId game, const Draft& draft, DraftView view) {
    return game == GameId::Rwb ? rwbPicture(draft, view) : sweeperPicture(draft, view);
}

rwb::Board rwbBoardOf(const Draft& draft) {
    const auto squareOf = [](Spot spot) {
        return rwb::Square{spot.ink == Ink::Filled ? rwb::Colour::Red : rwb::Colour::Blue,
                           spot.shown};
    };
    rwb::Board board{converted(draft.spots, squareOf), draft.start.value_or(Cell{}),
                     draft.onlyShownFlip ? rwb::FlipRule::Shown : rwb::FlipRule::All};
    board.squares[board.player] = rwb::playersSquare;
    return board;
}

sweeper::Board sweeperBoardOf(const Draft& draft) {
    const auto groundOf = [](Spot spot) {
        return spot.ink == Ink::Filled ? sweeper::Ground::Mine : sweeper::Ground::Safe;
    };
    return {converted(draft.spots, groundOf), draft.start};
}

} // namespace flagday::catalog
