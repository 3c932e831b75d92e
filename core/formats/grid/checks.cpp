#include "core/formats/grid/checks.h"

#include "core/catalog/games.h"

namespace flagday::formats {

std::optional<ReadError> checkSize(GameId game, Size size) {
    if (catalog::allowsSize(game, size)) {
        return std::nullopt;
    }
    return ReadError{.code = ReadError::Code::BadSize, .game = game};
}

Read<catalog::Board> checked(sweeper::Board board) {
    if (std::ranges::find(board.ground, sweeper::Ground::Mine) == board.ground.end()) {
        return ReadError{ReadError::Code::NoMine};
    }
    if (std::ranges::find(board.ground, sweeper::Ground::Safe) == board.ground.end()) {
        return ReadError{ReadError::Code::NoSafeCell};
    }
    if (board.start && (!board.ground.contains(*board.start) ||
                        board.ground[*board.start] != sweeper::Ground::Safe)) {
        return ReadError{ReadError::Code::BadStart};
    }
    for (const Cell clue : board.clues) {
        if (board.ground[clue] != sweeper::Ground::Safe) {
            return ReadError{.code = ReadError::Code::BadClue, .cell = clue};
        }
    }
    if (sweeper::cluesOpenAll(board)) {
        return ReadError{ReadError::Code::NothingToDig};
    }
    return catalog::Board(std::move(board));
}

} // namespace flagday::formats
