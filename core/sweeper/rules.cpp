#include "core/sweeper/rules.h"

#include <utility>

namespace flagday::sweeper {
namespace {

void change(State& state, Cell cell, Cover cover, Trail& trail) {
    trail.push_back({cell, std::exchange(state.covers[cell], cover)});
}

void uncover(State& state, Cell first, Trail& trail) {
    change(state, first, Cover::Open, trail);
    if (state.board.ground[first] == Ground::Mine) {
        state.outcome = Outcome::Lost;
        return;
    }
    // The trail is also the flood's queue.
    for (std::size_t next = trail.size() - 1; next < trail.size(); ++next) {
        const Cell cell = trail[next].cell;
        --state.safeLeft;
        if (state.numbers[cell] != 0) {
            continue;
        }
        for (const Cell neighbour : state.covers.around(cell)) {
            if (isDiggable(state.covers[neighbour])) {
                change(state, neighbour, Cover::Open, trail);
            }
        }
    }
}

Event settle(State& state, int safeBefore) {
    // A chord can hit a mine and open the last safe cells at once. That is a loss.
    if (state.outcome == Outcome::Lost) {
        return Event::Exploded;
    }
    if (state.safeLeft == 0) {
        state.outcome = Outcome::Won;
        return Event::Won;
    }
    const int opened = safeBefore - state.safeLeft;
    if (opened == 0) {
        return Event::None;
    }
    return opened == 1 ? Event::Dug : Event::Flooded;
}

/// In a puzzle, flags for good the mines that digging these cells would set off.
bool slipsOn(State& state, std::span<const Cell> cells) {
    bool slipped = false;
    for (const Cell cell : cells) {
        if (state.rules == RuleSet::Puzzle && isDiggable(state.covers[cell]) &&
            state.board.ground[cell] == Ground::Mine) {
            state.covers[cell] = Cover::Slipped;
            slipped = true;
        }
    }
    state.slips += slipped ? 1 : 0;
    return slipped;
}

Event dig(State& state, Cell cell, Trail& trail) {
    const Cover cover = state.covers[cell];
    if (!isDiggable(cover) && !(cover == Cover::Flag && state.rules == RuleSet::Atari)) {
        return Event::None;
    }
    if (slipsOn(state, {&cell, 1})) {
        return Event::Slipped;
    }
    const int safeBefore = state.safeLeft;
    uncover(state, cell, trail);
    return settle(state, safeBefore);
}

Event chord(State& state, Cell cell, Trail& trail) {
    const Neighbours around = state.covers.around(cell);
    const auto flags = std::ranges::count_if(
        around, [&](Cell neighbour) { return isFlag(state.covers[neighbour]); });
    if (state.rules == RuleSet::Atari || state.covers[cell] != Cover::Open || state.isHole(cell) ||
        flags != state.numbers[cell]) {
        return Event::None;
    }
    if (slipsOn(state, {around.begin(), around.end()})) {
        return Event::Slipped;
    }
    const int safeBefore = state.safeLeft;
    for (const Cell neighbour : around) {
        if (isDiggable(state.covers[neighbour])) {
            uncover(state, neighbour, trail);
        }
    }
    return settle(state, safeBefore);
}

Event setCover(State& state, Cell cell, Cover cover, Trail& trail) {
    const Cover before = state.covers[cell];
    if (before == Cover::Open || before == Cover::Slipped || before == cover ||
        (cover == Cover::Question && state.rules == RuleSet::Atari) ||
        (isPencilled(cover) && (state.rules != RuleSet::Puzzle || before == Cover::Flag))) {
        return Event::None;
    }
    change(state, cell, cover, trail);
    if (isPencilled(cover)) {
        state.pencilled.push_back(cell);
    }
    return cover == Cover::Plain ? Event::Unmarked : Event::Marked;
}

Event rubOut(State& state, Trail& trail) {
    const std::size_t before = trail.size();
    for (const Cell cell : std::exchange(state.pencilled, {})) {
        if (isPencilled(state.covers[cell])) {
            change(state, cell, Cover::Plain, trail);
        }
    }
    return trail.size() > before ? Event::Unmarked : Event::None;
}

} // namespace

State::State(Board layout, RuleSet ruleSet)
    : board(std::move(layout)), rules(ruleSet), numbers(countNeighbours(board)),
      covers(numbers.size(), Cover::Plain), mines(board.mines()), safeLeft(board.safeCells()),
      safeAtFirst(safeLeft) {
    if (mines + safeLeft < covers.size().area()) {
        covers = board.ground.converted(
            [](Ground ground) { return ground == Ground::Hole ? Cover::Open : Cover::Plain; });
    }
    Trail trail;
    for (const Cell clue : board.clues) {
        if (covers[clue] == Cover::Plain) {
            uncover(*this, clue, trail);
        }
    }
    safeAtFirst = safeLeft;
}

std::optional<Cell> State::markedStart() const {
    const bool marked = board.start && covers[*board.start] != Cover::Open &&
                        (!dug() || !board.clues.empty() || rules == RuleSet::Puzzle);
    return marked ? board.start : std::nullopt;
}

Event apply(State& state, Move move) {
    Trail trail;
    return apply(state, move, trail);
}

Event apply(State& state, Move move, Trail& trail) {
    if (state.outcome != Outcome::Open || !state.covers.contains(move.cell)) {
        return Event::None;
    }
    switch (move.kind) {
    case MoveKind::Dig: return dig(state, move.cell, trail);
    case MoveKind::Chord: return chord(state, move.cell, trail);
    case MoveKind::Flag: return setCover(state, move.cell, Cover::Flag, trail);
    case MoveKind::Question: return setCover(state, move.cell, Cover::Question, trail);
    case MoveKind::Unmark: return setCover(state, move.cell, Cover::Plain, trail);
    case MoveKind::MaybeMine: return setCover(state, move.cell, Cover::MaybeMine, trail);
    case MoveKind::MaybeSafe: return setCover(state, move.cell, Cover::MaybeSafe, trail);
    case MoveKind::RubOut: return rubOut(state, trail);
    default: return Event::None;
    }
}

void takeBack(State& state, Trail& trail, std::size_t length) {
    for (; trail.size() > length; trail.pop_back()) {
        const auto [cell, before] = trail.back();
        if (state.covers[cell] == Cover::Slipped) {
            continue;
        }
        if (isPencilled(before)) {
            state.pencilled.push_back(cell);
        }
        const bool dug = std::exchange(state.covers[cell], before) == Cover::Open;
        state.safeLeft += dug && state.board.ground[cell] == Ground::Safe ? 1 : 0;
    }
    state.outcome = Outcome::Open;
}

State openedState(const Board& board) {
    State state(board, RuleSet::Modern);
    if (board.start) {
        apply(state, {MoveKind::Dig, *board.start});
    }
    return state;
}

State stateAfter(const Board& board, RuleSet rules, std::span<const Move> moves) {
    State state(board, rules);
    Trail trail;
    std::vector<Move> made;
    std::vector<std::size_t> starts;
    for (const Move move : moves) {
        if (!isUndoOrRedo(move)) {
            made.resize(starts.size());
            made.push_back(move);
        }
        if (move.kind == MoveKind::Undo && !starts.empty()) {
            takeBack(state, trail, starts.back());
            starts.pop_back();
        } else if (move.kind != MoveKind::Undo && starts.size() < made.size()) {
            starts.push_back(trail.size());
            apply(state, made[starts.size() - 1], trail);
        }
    }
    return state;
}

Question questionOf(const State& state) {
    Question question{positionOf(state)};
    for (const Cell cell : state.covers.cells()) {
        if (isFlag(state.covers[cell])) {
            question.flags.push_back(cell);
        }
    }
    return question;
}

Position positionOf(const State& state) {
    Position position{Grid<std::int8_t>(state.covers.size(), hiddenClue), state.mines};
    for (const Cell cell : state.covers.cells()) {
        if (state.isHole(cell)) {
            position.clues[cell] = holeClue;
        } else if (state.covers[cell] == Cover::Slipped) {
            position.clues[cell] = mineClue;
        } else if (state.covers[cell] == Cover::Open && state.board.ground[cell] == Ground::Safe) {
            position.clues[cell] = static_cast<std::int8_t>(state.numbers[cell]);
        }
    }
    return position;
}

} // namespace flagday::sweeper
