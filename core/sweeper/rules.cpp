#include "core/sweeper/rules.h"

namespace flagday::sweeper {
namespace {

bool isDiggable(Cover cover) {
    return cover == Cover::Plain || cover == Cover::Question;
}

void uncover(State& state, Cell first) {
    state.covers[first] = Cover::Open;
    if (state.board.ground[first] == Ground::Mine) {
        state.outcome = Outcome::Lost;
        return;
    }
    std::vector<Cell> flood{first};
    while (!flood.empty()) {
        const Cell cell = flood.back();
        flood.pop_back();
        --state.safeLeft;
        if (state.numbers[cell] != 0) {
            continue;
        }
        for (const Cell neighbour : state.covers.around(cell)) {
            if (isDiggable(state.covers[neighbour])) {
                state.covers[neighbour] = Cover::Open;
                flood.push_back(neighbour);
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

Event dig(State& state, Cell cell) {
    const Cover cover = state.covers[cell];
    if (!isDiggable(cover) && !(cover == Cover::Flag && state.rules == RuleSet::Atari)) {
        return Event::None;
    }
    const int safeBefore = state.safeLeft;
    uncover(state, cell);
    return settle(state, safeBefore);
}

Event chord(State& state, Cell cell) {
    const Neighbours around = state.covers.around(cell);
    const auto flags = std::ranges::count_if(
        around, [&](Cell neighbour) { return state.covers[neighbour] == Cover::Flag; });
    if (state.rules != RuleSet::Modern || state.covers[cell] != Cover::Open ||
        flags != state.numbers[cell]) {
        return Event::None;
    }
    const int safeBefore = state.safeLeft;
    for (const Cell neighbour : around) {
        if (isDiggable(state.covers[neighbour])) {
            uncover(state, neighbour);
        }
    }
    return settle(state, safeBefore);
}

Event setCover(State& state, Cell cell, Cover cover) {
    if (state.covers[cell] == Cover::Open || state.covers[cell] == cover ||
        (cover == Cover::Question && state.rules != RuleSet::Modern)) {
        return Event::None;
    }
    state.covers[cell] = cover;
    return cover == Cover::Plain ? Event::Unmarked : Event::Marked;
}

} // namespace

State::State(Board layout, RuleSet ruleSet)
    : board(std::move(layout)), rules(ruleSet), numbers(countNeighbours(board)),
      covers(numbers.size(), Cover::Plain), mines(board.mines()),
      safeLeft(numbers.size().area() - mines) {}

Event apply(State& state, Move move) {
    if (state.outcome != Outcome::Open || !state.covers.contains(move.cell)) {
        return Event::None;
    }
    switch (move.kind) {
    case MoveKind::Dig: return dig(state, move.cell);
    case MoveKind::Chord: return chord(state, move.cell);
    case MoveKind::Flag: return setCover(state, move.cell, Cover::Flag);
    case MoveKind::Question: return setCover(state, move.cell, Cover::Question);
    case MoveKind::Unmark: return setCover(state, move.cell, Cover::Plain);
    default: return Event::None;
    }
}

Position positionOf(const State& state) {
    Position position{Grid<std::int8_t>(state.covers.size(), hiddenClue), state.mines};
    for (const Cell cell : state.covers.cells()) {
        if (state.covers[cell] == Cover::Open && state.board.ground[cell] == Ground::Safe) {
            position.clues[cell] = static_cast<std::int8_t>(state.numbers[cell]);
        }
    }
    return position;
}

} // namespace flagday::sweeper
