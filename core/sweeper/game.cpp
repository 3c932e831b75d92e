#include "core/sweeper/game.h"

#include "core/sweeper/controls.h"
#include "core/sweeper/picture.h"

namespace flagday::sweeper {
namespace {

class SweeperGame final : public Game {
public:
    SweeperGame(Board board, RuleSet rules) : first_(std::move(board), rules), state_(first_) {}

    void restart() override {
        state_ = first_;
        moves_ = 0;
    }

    Event play(Move move) override {
        const Event event = apply(state_, move);
        moves_ += event == Event::None ? 0 : 1;
        return event;
    }

    void giveUp() override { state_.outcome = Outcome::Lost; }
    Outcome outcome() const override { return state_.outcome; }

    bool underWay() const override {
        return state_.rules == RuleSet::Atari ||
               std::ranges::find(state_.covers, Cover::Open) != state_.covers.end();
    }

    Tally tally() const override {
        return {.moves = moves_, .bbbv = measureEffort(state_.board).bbbv};
    }

    Cell firstCursor() const override {
        const Size size = state_.covers.size();
        return state_.board.start.value_or(Cell{size.width / 2, size.height / 2});
    }

    Intent interpret(const Action& action, Hand& hand) const override {
        return sweeper::interpret(action, hand, state_);
    }

    Picture picture(const Hand& hand) const override { return pictureOf(state_, hand); }
    Tile veil() const override { return Tile::Covered; }

private:
    State first_;
    State state_;
    int moves_ = 0;
};

} // namespace

std::unique_ptr<Game> startGame(Board board, RuleSet rules) {
    return std::make_unique<SweeperGame>(std::move(board), rules);
}

} // namespace flagday::sweeper
