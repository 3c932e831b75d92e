#include "core/sweeper/game.h"

#include "core/sweeper/controls.h"
#include "core/sweeper/cursor.h"
#include "core/sweeper/picture.h"

#include <utility>

namespace flagday::sweeper {
namespace {

class SweeperGame final : public Game {
public:
    SweeperGame(Board board, RuleSet ruleSet)
        : Game(ruleSet), first_(std::move(board), ruleSet), state_(first_) {}

    bool undoLeavesTraces() const override { return rules() == RuleSet::Puzzle; }

    bool hasMoved() const override { return gaveUp_ || !trail_.empty(); }

    bool isMinor(Move move) const override {
        if (!undoLeavesTraces() || !isGameMove(move.kind)) {
            return false;
        }
        State tried = state_;
        return apply(tried, move) == Event::None;
    }

    void restart() override {
        state_ = first_;
        trail_.clear();
        moveStarts_.clear();
        gaveUp_ = false;
    }

    Event play(Move move) override {
        const std::size_t start = trail_.size();
        const Event event = apply(state_, move, trail_);
        if (event != Event::None) {
            moveStarts_.push_back(start);
        }
        return event;
    }

    void giveUp() override {
        state_.outcome = Outcome::Lost;
        gaveUp_ = true;
    }

    int takeBack() override {
        const std::size_t end = trail_.size();
        std::size_t start = end;
        if (!std::exchange(gaveUp_, false)) {
            start = moveStarts_.back();
            moveStarts_.pop_back();
        }
        sweeper::takeBack(state_, trail_, start);
        return static_cast<int>(end - start);
    }

    Outcome outcome() const override { return state_.outcome; }

    bool underWay() const override {
        const bool exploded = state_.outcome == Outcome::Lost && !gaveUp_;
        return state_.rules == RuleSet::Atari || state_.dug() || exploded ||
               (rules() == RuleSet::Puzzle && !moveStarts_.empty());
    }

    RoundStats stats() const override {
        return {.moves = static_cast<int>(moveStarts_.size()),
                .bbbv = measureBoard(state_.board).bbbv};
    }

    Cell firstCursor() const override { return firstCursorOn(state_.board); }

    Intent interpret(const Action& action, InputState& inputState) const override {
        return sweeper::interpret(action, inputState, state_);
    }

    Picture picture(const InputState& inputState) const override {
        return pictureOf(state_, inputState);
    }
    Tile coverTile() const override { return Tile::Covered; }

private:
    State first_;
    State state_;
    Trail trail_;
    /// Where in the trail each move begins.
    std::vector<std::size_t> moveStarts_;
    bool gaveUp_ = false;
};

} // namespace

std::unique_ptr<Game> startGame(Board board, RuleSet rules) {
    return std::make_unique<SweeperGame>(std::move(board), rules);
}

} // namespace flagday::sweeper
