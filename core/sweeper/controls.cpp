#include "core/sweeper/controls.h"
#include "core/sweeper/cursor.h"

#include <utility>

namespace flagday::sweeper {
namespace {

bool canChoose(Cell cell, const State& state) {
    return state.covers.contains(cell) && !state.isHole(cell);
}

Intent pointAt(Cell cell, InputState& inputState, const State& state) {
    // A stray nudge of the mouse must not carry a held marker to another cell.
    if (inputState.button != InputState::ButtonState::Holding && canChoose(cell, state)) {
        inputState.cursor = cell;
    }
    return Event::None;
}

Intent push(Direction direction, InputState& inputState, const State& state) {
    if (inputState.button == InputState::ButtonState::Holding &&
        state.covers[inputState.cursor] != Cover::Open) {
        ++inputState.pushes;
        return Event::MarkerStepped;
    }
    const auto target = stepFrom(inputState.cursor, direction, state.board.ground);
    if (!target) {
        return Event::None;
    }
    inputState.cursor = *target;
    inputState.button = InputState::ButtonState::Loose;
    return Event::CursorMoved;
}

Move nextMark(const InputState& inputState, const State& state) {
    const Cover cover = state.covers[inputState.cursor];
    const bool questions = inputState.questionMarks && state.rules != RuleSet::Atari;
    if (cover == Cover::Plain || isPencilled(cover)) {
        return {MoveKind::Flag, inputState.cursor};
    }
    return {cover == Cover::Flag && questions ? MoveKind::Question : MoveKind::Unmark,
            inputState.cursor};
}

/// The main button steps through both marks, so that one button is enough.
Move nextPencilMark(Verb verb, Cell cell, const State& state) {
    const Cover cover = state.covers[cell];
    if (cover == Cover::MaybeMine) {
        return {MoveKind::Unmark, cell};
    }
    return {verb == Verb::Mark || cover == Cover::MaybeSafe ? MoveKind::MaybeMine
                                                            : MoveKind::MaybeSafe,
            cell};
}

/// Empty unless the number has just as many covered tiles round it.
Shortcut flagsRound(Cell number, const State& state) {
    Shortcut flags;
    int covered = 0;
    for (const Cell cell : state.covers.around(number)) {
        const Cover cover = state.covers[cell];
        covered += cover == Cover::Open ? 0 : 1;
        if (isDiggable(cover)) {
            flags.moves.push_back({MoveKind::Flag, cell});
        }
    }
    return covered == state.numbers[number] ? flags : Shortcut();
}

Intent use(const InputState& inputState, const State& state) {
    if (inputState.pencilling) {
        return nextPencilMark(Verb::Use, inputState.cursor, state);
    }
    if (state.covers[inputState.cursor] != Cover::Open) {
        return inputState.flagging ? nextMark(inputState, state)
                                   : Move{MoveKind::Dig, inputState.cursor};
    }
    if (Shortcut flags = flagsRound(inputState.cursor, state);
        inputState.numberFlags && !flags.moves.empty()) {
        return flags;
    }
    return inputState.numberChords ? Intent(Move{MoveKind::Chord, inputState.cursor}) : Event::None;
}

Intent dropMarker(const InputState& inputState, const State& state) {
    const Pointer marker = heldMarker(inputState);
    if (marker == Pointer::Broom) {
        return use(inputState, state);
    }
    return Move{marker == Pointer::Flag ? MoveKind::Flag : MoveKind::Unmark, inputState.cursor};
}

Intent perform(const Act& act, InputState& inputState, const State& state) {
    const InputState::ButtonState button =
        std::exchange(inputState.button, InputState::ButtonState::Loose);
    if (!canChoose(act.cell.value_or(inputState.cursor), state)) {
        return Event::None;
    }
    const Cell cell = inputState.cursor = act.cell.value_or(inputState.cursor);
    switch (act.verb) {
    case Verb::Use: return use(inputState, state);
    case Verb::Mark:
        return inputState.pencilling ? nextPencilMark(Verb::Mark, cell, state)
                                     : nextMark(inputState, state);
    case Verb::Chord:
        return inputState.pencilling ? Intent(Event::None) : Move{MoveKind::Chord, cell};
    case Verb::Aim: inputState.button = InputState::ButtonState::Aiming; break;
    case Verb::AimAround: inputState.button = InputState::ButtonState::AimingAround; break;
    case Verb::Hold:
        inputState.button = InputState::ButtonState::Holding;
        inputState.pushes = 0;
        break;
    case Verb::Release:
        if (button == InputState::ButtonState::Holding) {
            return dropMarker(inputState, state);
        }
        break;
    case Verb::Relax: break;
    }
    return Event::None;
}

} // namespace

Intent interpret(const Action& action, InputState& inputState, const State& state) {
    if (const auto* step = std::get_if<Step>(&action)) {
        return push(step->direction, inputState, state);
    }
    if (const auto* point = std::get_if<PointAt>(&action)) {
        return pointAt(point->cell, inputState, state);
    }
    if (const auto* act = std::get_if<Act>(&action)) {
        return perform(*act, inputState, state);
    }
    if (std::holds_alternative<Back>(action)) {
        inputState.button = InputState::ButtonState::Loose;
        return Command{menuCommand};
    }
    return Event::None;
}

Pointer heldMarker(const InputState& inputState) {
    constexpr std::array markers{Pointer::Broom, Pointer::Flag, Pointer::PlainTile};
    return markers[static_cast<std::size_t>(inputState.pushes) % markers.size()];
}

} // namespace flagday::sweeper
