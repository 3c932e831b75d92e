#include "core/rwb/game.h"

#include "core/rwb/controls.h"
#include "core/rwb/picture.h"

#include <deque>
#include <utility>

namespace flagday::rwb {
namespace {

class RwbGame final : public Game {
public:
    explicit RwbGame(Board board) : first_{std::move(board)}, state_(first_) {}

    void restart() override {
        state_ = first_;
        trail_.clear();
        gaveUp_ = false;
    }

    Event play(flagday::Move move) override {
        const Board& board = state_.board;
        const Cell tried = move.kind == MoveKind::Flip ? board.player : move.cell;
        if (!board.squares.contains(tried)) {
            return Event::None;
        }
        const Before before{board.player, tried, board.squares[tried]};
        const Event event = rwb::play(state_, move);
        if (event != Event::None) {
            trail_.push_back(before);
        }
        return event;
    }

    void giveUp() override { gaveUp_ = true; }

    int takeBack() override {
        if (std::exchange(gaveUp_, false)) {
            return 0;
        }
        rwb::takeBack(state_, trail_.back());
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
    Tally tally() const override { return {.moves = state_.moves, .bumps = state_.bumps}; }
    Cell firstCursor() const override { return first_.board.player; }

    Intent interpret(const Action& action, Hand& hand) const override {
        return rwb::interpret(action, hand, state_.board.player);
    }

    Picture picture(const Hand& hand) const override {
        Picture picture = gaveUp_ ? revealedPictureOf(state_) : pictureOf(state_);
        if (gaveUp_) {
            picture.header.status = Status::Lost;
            picture.header.face = Face::Dead;
        } else if (hand.grip != Hand::Grip::Loose && outcome() == Outcome::Open) {
            picture.header.face = Face::Pressed;
        }
        return picture;
    }

    Tile veil() const override { return Tile::White; }

private:
    State first_;
    State state_;
    std::deque<Before> trail_;
    bool gaveUp_ = false;
};

} // namespace

Event play(State& state, flagday::Move move) {
    if (move.kind == MoveKind::Flip) {
        return apply(state, Move::Flip);
    }
    for (const Direction direction : allDirections) {
        if (move == flagday::Move{MoveKind::Try, moved(state.board.player, direction)}) {
            return apply(state, tryTowards(direction));
        }
    }
    return Event::None;
}

std::unique_ptr<Game> startGame(Board board) {
    return std::make_unique<RwbGame>(std::move(board));
}

} // namespace flagday::rwb
