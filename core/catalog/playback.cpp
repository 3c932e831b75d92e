#include "core/catalog/playback.h"

namespace flagday::catalog {

Playback::Playback(Record record)
    : record_(std::move(record)), stack_(startGame(record_.puzzle.board, record_.terms.rules)),
      hand_{stack_.game().firstCursor()} {}

int Playback::playedBy(Millis moment) const {
    const auto& moves = record_.history.moves;
    return static_cast<int>(std::ranges::upper_bound(moves, moment, {}, &TimedMove::at) -
                            moves.begin());
}

Event Playback::seek(int moves) {
    moves = std::clamp(moves, 0, length());
    if (moves < played_) {
        stack_.restart();
        hand_ = {stack_.game().firstCursor()};
        played_ = 0;
    }
    for (; played_ < moves; ++played_) {
        const Move move = record_.history.moves[played_].move;
        stack_.note(move);
        hand_.cursor = move.kind < MoveKind::Undo ? move.cell : hand_.cursor;
    }
    return stack_.catchUp();
}

} // namespace flagday::catalog
