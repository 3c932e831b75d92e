#pragma once

#include "core/play/game.h"
#include "core/rwb/board.h"
#include "core/sweeper/board.h"

#include <memory>
#include <string>
#include <variant>

namespace flagday::catalog {

/// A board of any game. The alternatives are in the order of GameId.
using Board = std::variant<rwb::Board, sweeper::Board>;

/// A board as people pass it on. Title, author and note are UTF-8, and may be empty.
struct Puzzle {
    Board board;
    std::string title;
    std::string author;
    /// Plain text, to be shown beside the board.
    std::string note;

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

GameId gameOf(const Board& board);
Size sizeOf(const Board& board);
std::optional<Cell> startOf(const Board& board);
/// 0 in a game that has none.
int minesOf(const Board& board);

std::unique_ptr<Game> startGame(const Board& board, RuleSet rules);

/// What a player sees before the first move.
Picture firstPicture(const Board& board);

} // namespace flagday::catalog
