#include "core/sweeper/controls.h"
#include "core/sweeper/cursor.h"

#include <utility>

namespace flagday::sweeper {
namespace {

bool canChoose(Cell cell, const State& state) {
    return state.covers.contains(cell) && !state.isHole(cell);
}

Intent pointAt(Cell cell, Hand& hand, const State& state) {
    // A stray nudge of the mouse must not carry a held marker to another cell.
    if (hand.grip != Hand::Grip::Holding && canChoose(cell, state)) {
        hand.cursor = cell;
    }
    return Event::None;
}

Intent push(Direction direction, Hand& hand, const State& state) {
    if (hand.grip == Hand::Grip::Holding && state.covers[hand.cursor] != Cover::Open) {
        ++hand.pushes;
        return Event::MarkerStepped;
    }
    const auto target = stepFrom(hand.cursor, direction, state.board.ground);
    if (!target) {
        return Event::None;
    }
    hand.cursor = *target;
    hand.grip = Hand::Grip::Loose;
    return Event::CursorMoved;
}

Move nextMark(const Hand& hand, const State& state) {
    const Cover cover = state.covers[hand.cursor];
    const bool questions = hand.questionMarks && state.rules == RuleSet::Modern;
    if (cover == Cover::Plain) {
        return {MoveKind::Flag, hand.cursor};
    }
    return {cover == Cover::Flag && questions ? MoveKind::Question : MoveKind::Unmark, hand.cursor};
}

/// Empty unless the number has just as many covered tiles round it.
Shortcut flagsRound(Cell number, const State& state) {
    Shortcut flags;
    int covered = 0;
    for (const Cell cell : state.covers.around(number)) {
        const Cover cover = state.covers[cell];
        covered += cover == Cover::Open ? 0 : 1;
        if (cover != Cover::Open && cover != Cover::Flag) {
            flags.moves.push_back({MoveKind::Flag, cell});
        }
    }
    return covered == state.numbers[number] ? flags : Shortcut();
}

Intent use(const Hand& hand, const State& state) {
    if (state.covers[hand.cursor] != Cover::Open) {
        return hand.flagging ? nextMark(hand, state) : Move{MoveKind::Dig, hand.cursor};
    }
    if (Shortcut flags = flagsRound(hand.cursor, state); hand.numberFlags && !flags.moves.empty()) {
        return flags;
    }
    return hand.numberChords ? Intent(Move{MoveKind::Chord, hand.cursor}) : Event::None;
}

Intent dropMarker(const Hand& hand, const State& state) {
    const Pointer marker = heldMarker(hand);
    if (marker == Pointer::Broom) {
        return use(hand, state);
    }
    return Move{marker == Pointer::Flag ? MoveKind::Flag : MoveKind::Unmark, hand.cursor};
}

Intent perform(const Act& act, Hand& hand, const State& state) {
    const Hand::Grip grip = std::exchange(hand.grip, Hand::Grip::Loose);
    if (!canChoose(act.cell.value_or(hand.cursor), state)) {
        return Event::None;
    }
    const Cell cell = hand.cursor = act.cell.value_or(hand.cursor);
    switch (act.verb) {
    case Verb::Use: return use(hand, state);
    case Verb::Mark: return nextMark(hand, state);
    case Verb::Chord: return Move{MoveKind::Chord, cell};
    case Verb::Aim: hand.grip = Hand::Grip::Aiming; break;
    case Verb::AimAround: hand.grip = Hand::Grip::AimingAround; break;
    case Verb::Hold:
        hand.grip = Hand::Grip::Holding;
        hand.pushes = 0;
        break;
    case Verb::Release:
        if (grip == Hand::Grip::Holding) {
            return dropMarker(hand, state);
        }
        break;
    case Verb::Relax: break;
    }
    return Event::None;
}

} // namespace

Intent interpret(const Action& action, Hand& hand, const State& state) {
    if (const auto* step = std::get_if<Step>(&action)) {
        return push(step->direction, hand, state);
    }
    if (const auto* point = std::get_if<PointAt>(&action)) {
        return pointAt(point->cell, hand, state);
    }
    if (const auto* act = std::get_if<Act>(&action)) {
        return perform(*act, hand, state);
    }
    if (std::holds_alternative<Back>(action)) {
        hand.grip = Hand::Grip::Loose;
        return Command{menuCommand};
    }
    return Event::None;
}

Pointer heldMarker(const Hand& hand) {
    constexpr std::array markers{Pointer::Broom, Pointer::Flag, Pointer::PlainTile};
    return markers[static_cast<std::size_t>(hand.pushes) % markers.size()];
}

} // namespace flagday::sweeper
