#include "core/rwb/solver/walk.h"

namespace flagday::rwb {

Walk::Walk(const Board& board, Colour aim)
    : wrong_(board.squares.size()), player_(board.player), wrongColour_(opposite(aim)) {
    for (const Cell cell : wrong_.cells()) {
        wrong_[cell] = cell != player_ && board.squares[cell].colour != aim ? 1 : 0;
    }
}

void Walk::step(Direction direction) {
    const Cell target = moved(player_, direction);
    const Colour needed = isWrong(target) ? Colour::Red : Colour::Blue;
    length_ += wrongColour_ == needed ? 1 : 2;
    wrongColour_ = needed;
    wrong_[player_] = isWrong(target) ? 0 : 1;
    wrong_[target] = 0;
    player_ = target;
    steps_.push_back(direction);
}

int Walk::surplus() const {
    // With the player's square counted when it is even, a step keeps this sum, and a win leaves
    // it at 0 or 1.
    int sum = signOf(player_) > 0 ? 1 : 0;
    for (const Cell cell : wrong_.cells()) {
        sum += isWrong(cell) ? signOf(cell) : 0;
    }
    return sum > 0 ? sum - 1 : sum;
}

} // namespace flagday::rwb
