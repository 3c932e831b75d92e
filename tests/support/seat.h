#pragma once

#include "core/play/game.h"
#include "tests/support/boards.h"

#include <memory>

namespace flagday::test {

/// A game and the hand that plays it, driven by actions as the window drives it.
struct Seat {
    explicit Seat(std::unique_ptr<Game> started)
        : game(std::move(started)), inputState{game->firstCursor()} {}

    /// What the last of the actions brought about.
    Event act(std::initializer_list<Action> actions) {
        Event event = Event::None;
        for (const Action& action : actions) {
            const Intent intent = game->interpret(action, inputState);
            if (const auto* command = std::get_if<Command>(&intent)) {
                commands.push_back(command->id);
                event = Event::None;
            } else {
                const auto* move = std::get_if<Move>(&intent);
                event = move != nullptr ? game->play(*move) : std::get<Event>(intent);
            }
        }
        return event;
    }

    Picture picture() const { return game->picture(inputState); }
    QString rows() const { return rowsOf(picture()); }

    std::unique_ptr<Game> game;
    InputState inputState;
    std::vector<std::string> commands;
};

inline const Action up = Step{Direction::Up};
inline const Action down = Step{Direction::Down};
inline const Action left = Step{Direction::Left};
inline const Action right = Step{Direction::Right};
inline const Action hold = Act{Verb::Hold};
inline const Action release = Act{Verb::Release};

inline Action use(int x, int y) {
    return Act{Verb::Use, Cell{x, y}};
}

inline Action mark(int x, int y) {
    return Act{Verb::Mark, Cell{x, y}};
}

} // namespace flagday::test
