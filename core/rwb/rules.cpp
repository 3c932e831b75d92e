#include "core/rwb/rules.h"

#include <utility>

namespace flagday::rwb {
namespace {

int redsIn(Square square) {
    return square.colour == Colour::Red ? 1 : 0;
}

Square afterFlip(Square square, FlipRule rule) {
    return {square.shown || rule == FlipRule::All ? opposite(square.colour) : square.colour,
            square.shown};
}

void put(State& state, Cell cell, Square square) {
    const Square other = afterFlip(square, state.board.flip);
    state.reds += redsIn(square) - redsIn(std::exchange(state.board.squares[cell], square));
    state.flippedReds += redsIn(other) - redsIn(std::exchange(state.flipped[cell], other));
}

Event flipSquares(State& state) {
    std::swap(state.board.squares, state.flipped);
    std::swap(state.reds, state.flippedReds);
    put(state, state.board.player, playersSquare);
    return Event::Flipped;
}

Event trySquare(State& state, Cell target) {
    if (!state.board.squares.contains(target)) {
        return Event::None;
    }
    const bool blocked = state.board.squares[target].colour == Colour::Blue;
    put(state, target, playersSquare);
    if (blocked) {
        return Event::Bumped;
    }
    state.board.player = target;
    return Event::Stepped;
}

} // namespace

State::State(Board start) : board(std::move(start)), flipped(board.squares.size()) {
    for (const Cell cell : flipped.cells()) {
        flipped[cell] = afterFlip(board.squares[cell], board.flip);
        reds += redsIn(board.squares[cell]);
        flippedReds += redsIn(flipped[cell]);
    }
}

Event apply(State& state, Move move) {
    if (state.reds == 0) {
        return Event::None;
    }
    const Event event = move == Move::Flip ? flipSquares(state)
                                           : trySquare(state, targetOf(move, state.board.player));
    state.bumps += event == Event::Bumped ? 1 : 0;
    state.moves += event == Event::Stepped || event == Event::Flipped ? 1 : 0;
    return state.reds == 0 ? Event::Won : event;
}

void takeBack(State& state, Move move, Square target) {
    Cell& player = state.board.player;
    const Cell ahead = targetOf(move, state.board.player);
    if (move == Move::Flip) {
        flipSquares(state);
        --state.moves;
    } else if (target.colour == Colour::Blue) {
        put(state, ahead, target);
        --state.bumps;
    } else {
        put(state, player, target);
        player = {2 * player.x - ahead.x, 2 * player.y - ahead.y};
        --state.moves;
    }
}

bool isWon(const Board& board) {
    return std::ranges::none_of(board.squares,
                                [](Square square) { return square.colour == Colour::Red; });
}

bool isFullyShown(const Board& board) {
    return std::ranges::all_of(board.squares, &Square::shown);
}

Marks countMarks(const Board& board) {
    Marks marks{.others = board.squares.size().area() - 1};
    for (const Cell cell : board.squares.cells()) {
        const Square square = board.squares[cell];
        if (cell == board.player) {
            continue;
        }
        if (!square.shown && board.flip == FlipRule::Shown) {
            ++marks.free;
        } else {
            marks.ones += markOf(cell, square.colour);
        }
    }
    return marks;
}

bool isWinnable(const Board& board) {
    return isWinnable(countMarks(board));
}

} // namespace flagday::rwb
