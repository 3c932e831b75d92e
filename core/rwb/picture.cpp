#include "core/rwb/picture.h"

namespace flagday::rwb {
namespace {

Tile colourTile(Square square) {
    return square.colour == Colour::Red ? Tile::Red : Tile::Blue;
}

} // namespace

Picture pictureOf(const State& state) {
    const Board& board = state.board;
    Picture picture = revealedPictureOf(state);
    if (isWon(board)) {
        picture.header.status = Status::Won;
        picture.header.face = Face::Won;
        return picture;
    }
    std::ranges::transform(board.squares, picture.tiles.begin(), [](Square square) {
        return square.shown ? colourTile(square) : Tile::White;
    });
    // Any sooner, the verdict would tell the player something about the hidden squares.
    if (isFullyShown(board) && !isWinnable(board)) {
        picture.header.status = Status::Hopeless;
    }
    return picture;
}

Picture revealedPictureOf(const State& state) {
    const Board& board = state.board;
    Picture picture{GameId::Rwb, Grid<Tile>(board.squares.size()), board.player, Pointer::Player,
                    Header{.counter = state.moves, .bumps = state.bumps}};
    std::ranges::transform(board.squares, picture.tiles.begin(), colourTile);
    return picture;
}

bool isHemmedIn(const Picture& picture) {
    const auto isShut = [&](Direction direction) {
        const Cell next = moved(picture.cursor, direction);
        return !picture.tiles.contains(next) || picture.tiles[next] == Tile::Blue;
    };
    return picture.pointer == Pointer::Player && picture.header.status == Status::Playing &&
           std::ranges::all_of(allDirections, isShut);
}

} // namespace flagday::rwb
