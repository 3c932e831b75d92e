#include "core/play/round.h"

namespace flagday {

Round::Round(std::unique_ptr<Game> game)
    : stack_(std::move(game)), begun_(stack_.game().underWay()) {}

Result<Round, IllegalMove> Round::restore(std::unique_ptr<Game> game, const History& history) {
    Round round(std::move(game));
    if (const auto illegal = round.replay(history)) {
        return *illegal;
    }
    const bool undid = round.assisted();
    round.history_ = history;
    round.history_.assisted |= undid;
    round.clock_ = Clock(history.elapsed);
    round.stepsAtLastMove_ = history.scanSteps;
    return round;
}

Event Round::play(Move move, Millis now) {
    const Event event = paused_ ? Event::None : stack_.play(move);
    if (event != Event::None) {
        history_.moves.push_back({elapsed(now), move});
        history_.assisted |= event == Event::Undone && undoIsHelp();
        stepsAtLastMove_ = history_.scanSteps;
        begun_ |= game().underWay();
        clock_.setRunning(inProgress(), now);
    }
    return event;
}

Event Round::playTurn(Move move, Millis now) {
    if (move.kind == MoveKind::Undo && !canUndo()) {
        return Event::None;
    }
    const Event event = play(move, now);
    for (bool more = event != Event::None && isUndoOrRedo(move); more;) {
        more = stack_.redoIsMinor() && play(move, now) != Event::None;
    }
    return event;
}

void Round::setPaused(bool paused, Millis now) {
    paused_ = paused;
    clock_.setRunning(!paused && inProgress(), now);
}

History Round::history(Millis now) const {
    History history = history_;
    history.elapsed = elapsed(now);
    return history;
}

Picture Round::picture(const InputState& inputState, Millis now) const {
    Picture picture = game().picture(inputState);
    picture.header.seconds = static_cast<int>(elapsed(now) / std::chrono::seconds(1));
    if (paused_ && inProgress()) {
        std::ranges::replace_if(
            picture.tiles, [](Tile tile) { return tile != Tile::Hole; }, game().coverTile());
        picture.notes = {};
        picture.stillNeeded.reset();
        picture.cursor = {};
        picture.pointer = Pointer::None;
        picture.header.status = Status::Paused;
    }
    return picture;
}

std::optional<IllegalMove> Round::replay(const History& history) {
    // A flood can be dug and undone a million times over. This many cells take about 30 ms.
    constexpr std::int64_t mostCellsTakenBack = 1'000'000;
    constexpr std::int64_t mostWithTraces = 20 * mostCellsTakenBack;
    const bool traces = game().undoLeavesTraces();
    std::vector<std::size_t> standingIndexes;
    stack_.reserve(history.moves.size());
    Millis previous{};
    for (std::size_t index = 0; index < history.moves.size(); ++index) {
        const auto [at, move] = history.moves[index];
        const bool later =
            isUndoOrRedo(move) || (!traces && stack_.cellsTakenBack() > mostCellsTakenBack);
        if (at < previous || at > history.elapsed ||
            (traces && stack_.cellsTakenBack() > mostWithTraces) ||
            !(later ? stack_.note(move) : stack_.play(move) != Event::None)) {
            return IllegalMove{index};
        }
        if (later && !isUndoOrRedo(move)) {
            standingIndexes.resize(movesInForce().size());
            standingIndexes.back() = index;
        }
        history_.assisted |= move.kind == MoveKind::Undo && undoIsHelp();
        begun_ = begun_ || game().underWay();
        previous = at;
    }
    stack_.catchUp();
    // A slip that is redone is refused, since its mine has kept its flag.
    const auto refused = traces ? std::nullopt : stack_.firstRefused();
    return refused ? std::optional(IllegalMove{standingIndexes[*refused]}) : std::nullopt;
}

bool Round::inProgress() const {
    return begun_ && outcome() == Outcome::Open;
}

} // namespace flagday
