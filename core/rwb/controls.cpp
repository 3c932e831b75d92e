#include "core/rwb/controls.h"

#include <cstdlib>
#include <utility>

namespace flagday::rwb {
namespace {

constexpr flagday::Move flipMove{MoveKind::Flip, {}};

Intent push(Direction direction, Hand& hand, Cell player) {
    if (hand.grip != Hand::Grip::Holding) {
        return flagday::Move{MoveKind::Try, moved(player, direction)};
    }
    if (direction == Direction::Up) {
        hand.grip = Hand::Grip::Loose;
        return Command{giveUpCommand};
    }
    return Event::None;
}

/// Squares can be tiny, so a click anywhere to one side of the player tries that side.
Intent useAt(Cell cell, Cell player) {
    const int across = cell.x - player.x;
    const int down = cell.y - player.y;
    if (cell == player) {
        return flipMove;
    }
    if (std::abs(across) == std::abs(down)) {
        return Event::None;
    }
    const Direction sideways = across > 0 ? Direction::Right : Direction::Left;
    const Direction upright = down > 0 ? Direction::Down : Direction::Up;
    return flagday::Move{MoveKind::Try,
                         moved(player, std::abs(across) > std::abs(down) ? sideways : upright)};
}

} // namespace

Intent interpret(const Action& action, Hand& hand, Cell player) {
    if (const auto* step = std::get_if<Step>(&action)) {
        return push(step->direction, hand, player);
    }
    if (std::holds_alternative<Back>(action)) {
        hand.grip = Hand::Grip::Loose;
        return Command{giveUpCommand};
    }
    const auto* act = std::get_if<Act>(&action);
    if (act == nullptr) {
        return Event::None;
    }
    const Hand::Grip grip = std::exchange(hand.grip, Hand::Grip::Loose);
    switch (act->verb) {
    case Verb::Use: return useAt(act->cell.value_or(player), player);
    case Verb::Mark: return flipMove;
    case Verb::Aim: hand.grip = Hand::Grip::Aiming; break;
    case Verb::Hold: hand.grip = Hand::Grip::Holding; break;
    case Verb::Release: return grip == Hand::Grip::Holding ? Intent(flipMove) : Event::None;
    default: break;
    }
    return Event::None;
}

} // namespace flagday::rwb
