#include "core/rwb/game.h"

#include "core/rwb/controls.h"
#include "core/rwb/picture.h"

#include <utility>

namespace flagday::rwb {
namespace {

/// Nothing for a move that is none of this game's, or that tries no neighbour of the player.
std::optional<Move> moveOn(const Board& board, flagday::Move move) {
    if (move.kind == MoveKind::Flip) {
        return Move::Flip;
    }
    for (const Direction direction : allDirections) {
        if (move == flagday::Move{MoveKind::Try, moved(board.player, direction)} &&
            board.squares.contains(move.cell)) {
            return tryTowards(direction);
        }
    }
    return std::nullopt;
}

class RwbGame final : public Game {
public:
    RwbGame(Board board, RuleSet ruleSet)
        : Game(ruleSet), first_{std::move(board)}, state_(first_) {}

    bool hasMoved() const override {
        return gaveUp_ || state_.moves > 0 || state_.board != first_.board;
    }

    bool isMinor(flagday::Move move) const override {
        return move.kind == MoveKind::Try && state_.board.squares.contains(move.cell) &&
               state_.board.squares[move.cell].colour == Colour::Blue;
    }

    void restart() override {
        state_ = first_;
        trail_.clear();
        gaveUp_ = false;
    }

    Event play(flagday::Move move) override {
        const auto own = moveOn(state_.board, move);
        if (!own || state_.reds == 0) {
            return Event::None;
        }
        trail_.emplace_back(*own, state_.board.squares[targetOf(*own, state_.board.player)]);
        return apply(state_, *own);
    }

    void giveUp() override { gaveUp_ = true; }

    int takeBack() override {
        if (std::exchange(gaveUp_, false)) {
            return 0;
        }
        rwb::takeBack(state_, trail_.back().first, trail_.back().second);
        trail_.pop_back();
        return 1;
    }

    Outcome outcome() const override {
        if (gaveUp_) {
            return Outcome::Lost;
        }
        return state_.reds == 0 ? Outcome::Won : Outcome::Open;
    }

    bool underWay() const override { return state_.moves + state_.bumps > 0; }
    RoundStats stats() const override { return {.moves = state_.moves, .bumps = state_.bumps}; }
    Cell firstCursor() const override { return first_.board.player; }

    Intent interpret(const Action& action, InputState& inputState) const override {
        return rwb::interpret(action, inputState, state_.board.player);
    }

    Picture picture(const InputState& inputState) const override {
        Picture picture = gaveUp_ ? revealedPictureOf(state_) : pictureOf(state_);
        if (gaveUp_) {
            picture.header.status = Status::Lost;
            picture.header.face = Face::Dead;
        } else if (inputState.button != InputState::ButtonState::Loose &&
                   outcome() == Outcome::Open) {
            picture.header.face = Face::Pressed;
        }
        return picture;
    }

    Tile coverTile() const override { return Tile::White; }

private:
    State first_;
    State state_;
    /// Each move, and what its target was before it.
    std::vector<std::pair<Move, Square>> trail_;
    bool gaveUp_ = false;
};

} // namespace

Event play(State& state, flagday::Move move) {
    const auto own = moveOn(state.board, move);
    return own ? apply(state, *own) : Event::None;
}

flagday::Move recorded(Move move, Cell player) {
    return move == Move::Flip ? flagday::Move{MoveKind::Flip, {}}
                              : flagday::Move{MoveKind::Try, targetOf(move, player)};
}

std::unique_ptr<Game> startGame(Board board, RuleSet rules) {
    return std::make_unique<RwbGame>(std::move(board), rules);
}

} // namespace flagday::rwb
