#include "core/sweeper/controls.h"

#include <utility>

namespace flagday::sweeper {
namespace {

Intent pointAt(Cell cell, Hand& hand, Size size) {
    // A stray nudge of the mouse must not carry a held marker to another cell.
    if (hand.grip != Hand::Grip::Holding && size.contains(cell)) {
        hand.cursor = cell;
    }
    return Event::None;
}

Intent push(Direction direction, Hand& hand, const Grid<Cover>& covers) {
    if (hand.grip == Hand::Grip::Holding && covers[hand.cursor] != Cover::Open) {
        ++hand.pushes;
        return Event::MarkerStepped;
    }
    const Cell target = moved(hand.cursor, direction);
    if (!covers.contains(target)) {
        return Event::None;
    }
    hand.cursor = target;
    hand.grip = Hand::Grip::Loose;
    return Event::CursorMoved;
}

MoveKind useOn(Cover cover) {
    return cover == Cover::Open ? MoveKind::Chord : MoveKind::Dig;
}

MoveKind nextMark(Cover cover, bool questionMarks) {
    if (cover == Cover::Plain) {
        return MoveKind::Flag;
    }
    return cover == Cover::Flag && questionMarks ? MoveKind::Question : MoveKind::Unmark;
}

MoveKind dropMarker(Pointer marker, Cover cover) {
    if (marker == Pointer::Broom) {
        return useOn(cover);
    }
    return marker == Pointer::Flag ? MoveKind::Flag : MoveKind::Unmark;
}

Intent perform(const Act& act, Hand& hand, const Grid<Cover>& covers, RuleSet rules) {
    const Hand::Grip grip = std::exchange(hand.grip, Hand::Grip::Loose);
    if (act.cell && !covers.contains(*act.cell)) {
        return Event::None;
    }
    const Cell cell = hand.cursor = act.cell.value_or(hand.cursor);
    switch (act.verb) {
    case Verb::Use: return Move{useOn(covers[cell]), cell};
    case Verb::Mark:
        return Move{nextMark(covers[cell], hand.questionMarks && rules == RuleSet::Modern), cell};
    case Verb::Chord: return Move{MoveKind::Chord, cell};
    case Verb::Aim: hand.grip = Hand::Grip::Aiming; break;
    case Verb::AimAround: hand.grip = Hand::Grip::AimingAround; break;
    case Verb::Hold:
        hand.grip = Hand::Grip::Holding;
        hand.pushes = 0;
        break;
    case Verb::Release:
        if (grip == Hand::Grip::Holding) {
            return Move{dropMarker(heldMarker(hand), covers[cell]), cell};
        }
        break;
    case Verb::Relax: break;
    }
    return Event::None;
}

} // namespace

Intent interpret(const Action& action, Hand& hand, const Grid<Cover>& covers, RuleSet rules) {
    if (const auto* step = std::get_if<Step>(&action)) {
        return push(step->direction, hand, covers);
    }
    if (const auto* point = std::get_if<PointAt>(&action)) {
        return pointAt(point->cell, hand, covers.size());
    }
    if (const auto* act = std::get_if<Act>(&action)) {
        return perform(*act, hand, covers, rules);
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
