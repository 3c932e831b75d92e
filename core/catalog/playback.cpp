#include "core/catalog/playback.h"
#include "core/play/moves_in_force.h"

namespace flagday::catalog {

Playback::Playback(Record record)
    : record_(std::move(record)), stack_(startGame(record_.puzzle.board, record_.settings.rules)),
      inputState_{stack_.game().firstCursor()},
      hasPath_(std::ranges::count(record_.trace, Input::Move, &TracePoint::input) > 0) {}

int Playback::playedBy(Millis moment) const {
    const auto& moves = record_.history.moves;
    return static_cast<int>(std::ranges::upper_bound(moves, moment, {}, &TimedMove::at) -
                            moves.begin());
}

Event Playback::seek(int moves) {
    moves = std::clamp(moves, 0, length());
    if (moves < played_) {
        stack_.restart();
        inputState_ = {stack_.game().firstCursor()};
        played_ = 0;
    }
    for (; played_ < moves; ++played_) {
        const Move move = record_.history.moves[played_].move;
        stack_.note(move);
        inputState_.cursor = hasCell(move.kind) ? move.cell : inputState_.cursor;
    }
    return stack_.catchUp();
}

std::span<const TracePoint> Playback::tracedBy(Millis moment) const {
    return {record_.trace.begin(),
            std::ranges::upper_bound(record_.trace, moment, {}, &TracePoint::at)};
}

Picture Playback::pictureAt(Millis moment) const {
    const std::span points = tracedBy(moment);
    if (!hasPath_ || points.empty() ||
        !sizeOf(record_.puzzle.board).contains(points.back().place.cell())) {
        return picture();
    }
    const auto button = std::find_if(points.rbegin(), points.rend(), [](const TracePoint& point) {
        return point.input != Input::Move;
    });
    const Input last = button == points.rend() ? Input::Relax : button->input;
    return stack_.game().picture({.cursor = points.back().place.cell(),
                                  .button = last == Input::Aim ? InputState::ButtonState::Aiming
                                            : last == Input::AimAround
                                                ? InputState::ButtonState::AimingAround
                                                : InputState::ButtonState::Loose});
}

Record Playback::branch() const {
    Record branch{
        record_.puzzle, record_.settings, {.assisted = true, .hints = record_.history.hints}};
    const std::span moves = std::span(record_.history.moves).first(played_);
    if (stack_.game().undoLeavesTraces()) {
        branch.history.moves.assign(moves.begin(), moves.end());
    } else {
        for (const int index : indexesInForce(moves)) {
            branch.history.moves.push_back(moves[index]);
        }
    }
    branch.history.elapsed =
        branch.history.moves.empty() ? Millis() : branch.history.moves.back().at;
    return branch;
}

} // namespace flagday::catalog
