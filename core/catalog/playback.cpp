#include "core/catalog/playback.h"

namespace flagday::catalog {

Playback::Playback(Record record) : record_(std::move(record)) {
    rewind();
}

int Playback::playedBy(Millis moment) const {
    const auto& moves = record_.history.moves;
    return static_cast<int>(std::ranges::upper_bound(moves, moment, {}, &TimedMove::at) -
                            moves.begin());
}

Event Playback::seek(int moves) {
    moves = std::clamp(moves, 0, length());
    if (moves < played_) {
        rewind();
    }
    Event last = Event::None;
    for (; played_ < moves; ++played_) {
        const Move move = record_.history.moves[played_].move;
        last = round_->play(move, {});
        hand_.cursor = move.kind < MoveKind::Undo ? move.cell : hand_.cursor;
    }
    return last;
}

void Playback::rewind() {
    round_.emplace(startGame(record_.puzzle.board, record_.terms.rules));
    round_->setPaused(false, {});
    hand_ = {round_->game().firstCursor()};
    played_ = 0;
}

} // namespace flagday::catalog
