#include "core/rwb/controls.h"

#include <cstdlib>
#include <utility>

namespace flagday::rwb {
namespace {

constexpr flagday::Move flipMove{MoveKind::Flip, {}};

Intent push(Direction direction, InputState& inputState, Cell player) {
    if (inputState.button != InputState::ButtonState::Holding) {
        return flagday::Move{MoveKind::Try, moved(player, direction)};
    }
    if (direction == Direction::Up) {
        inputState.button = InputState::ButtonState::Loose;
        return Command{giveUpCommand};
    }
    return Event::None;
}

/// Squares can be tiny, so a click anywhere to one side of the player tries that side.
Intent useAt(Cell cell, Cell player) {
    const int across = cell.x - player.x;
    const int down = cell.y - player.y;
    if (std::abs(across) == std::abs(down)) {
        return Event::None;
    }
    const Direction sideways = across > 0 ? Direction::Right : Direction::Left;
    const Direction upright = down > 0 ? Direction::Down : Direction::Up;
    return flagday::Move{MoveKind::Try,
                         moved(player, std::abs(across) > std::abs(down) ? sideways : upright)};
}

} // namespace

Intent interpret(const Action& action, InputState& inputState, Cell player) {
    if (const auto* step = std::get_if<Step>(&action)) {
        return push(step->direction, inputState, player);
    }
    if (std::holds_alternative<Back>(action)) {
        inputState.button = InputState::ButtonState::Loose;
        return Command{giveUpCommand};
    }
    const auto* act = std::get_if<Act>(&action);
    if (act == nullptr) {
        return Event::None;
    }
    const InputState::ButtonState button =
        std::exchange(inputState.button, InputState::ButtonState::Loose);
    switch (act->verb) {
    case Verb::Use: return act->cell ? useAt(*act->cell, player) : flipMove;
    case Verb::Mark: return flipMove;
    case Verb::Aim: inputState.button = InputState::ButtonState::Aiming; break;
    case Verb::Hold: inputState.button = InputState::ButtonState::Holding; break;
    case Verb::Release:
        return button == InputState::ButtonState::Holding ? Intent(flipMove) : Event::None;
    default: break;
    }
    return Event::None;
}

} // namespace flagday::rwb
