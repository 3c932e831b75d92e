#include "core/catalog/puzzle.h"

#include "core/base/overloaded.h"
#include "core/rwb/game.h"
#include "core/sweeper/game.h"

namespace flagday::catalog {

GameId gameOf(const Board& board) {
    return static_cast<GameId>(board.index());
}

Size sizeOf(const Board& board) {
    return std::visit(Overloaded{[](const rwb::Board& own) { return own.squares.size(); },
                                 [](const sweeper::Board& own) { return own.ground.size(); }},
                      board);
}

std::optional<Cell> startOf(const Board& board) {
    return std::visit(Overloaded{[](const rwb::Board& own) { return std::optional(own.player); },
                                 [](const sweeper::Board& own) { return own.start; }},
                      board);
}

int minesOf(const Board& board) {
    return std::visit(Overloaded{[](const rwb::Board&) { return 0; },
                                 [](const sweeper::Board& own) { return own.mines(); }},
                      board);
}

std::unique_ptr<Game> startGame(const Board& board, RuleSet rules) {
    return std::visit(
        Overloaded{[&](const rwb::Board& own) { return rwb::startGame(own, rules); },
                   [&](const sweeper::Board& own) { return sweeper::startGame(own, rules); }},
        board);
}

Picture firstPicture(const Board& board) {
    const auto game = startGame(board, RuleSet::Modern);
    return game->picture(InputState{.cursor = game->firstCursor()});
}

} // namespace flagday::catalog
