#pragma once

#include "6502/symbols.h"
#include "core/catalog/atari_program.h"
#include "tests/core/screen/pixels.h"

#include <stdexcept>

namespace flagday::screen::testing {

/// Someone at an Atari with an exported game and a joystick.
class AtariPlayer {
public:
    /// Stops at the title page.
    AtariPlayer(const catalog::Puzzle& puzzle, atari::Tv tv)
        : AtariPlayer(*catalog::atariProgram(puzzle), catalog::gameOf(puzzle.board), tv) {}

    AtariPlayer(std::span<const std::uint8_t> xex, GameId game, atari::Tv tv)
        : machine_(tv), game_(game) {
        check(machine_.load(xex));
        wait(2);
    }

    /// Of a disk, the one that is being played.
    void setGame(GameId game) { game_ = game; }

    atari::Machine& machine() { return machine_; }
    int read(int address) const { return machine_.memory()[address]; }

    void wait(int frames) {
        for (; frames > 0; --frames) {
            check(machine_.skipFrame());
        }
    }

    const atari::Frame& nextFrame() {
        check(machine_.runFrame());
        return machine_.frame();
    }

    /// Does one thing with the joystick, and waits until the game has dealt with it. The pause
    /// between changes of the whole board is cut short.
    void perform(const Action& action) {
        if (const auto* step = std::get_if<Step>(&action)) {
            settleWith(pushed(step->direction, held_));
        } else {
            held_ = std::get<Act>(action).verb == Verb::Hold;
        }
        settleWith({.button = held_});
    }

    void tap() {
        perform(Act{Verb::Hold, {}});
        perform(Act{Verb::Release, {}});
    }

    static atari::Joystick pushed(Direction direction, bool button = false) {
        return {direction == Direction::Up, direction == Direction::Down,
                direction == Direction::Left, direction == Direction::Right, button};
    }

    /// What the game has given its display code to draw.
    Picture picture() const {
        Picture picture{game_,
                        Grid<Tile>({read(symbol::boardWidth), read(symbol::boardHeight)}),
                        {read(symbol::cursorX), read(symbol::cursorY)},
                        static_cast<Pointer>(read(symbol::pointer)),
                        {.counter = readWord(symbol::counter),
                         .face = static_cast<Face>(read(symbol::face)),
                         .status = static_cast<Status>(read(symbol::status)),
                         .seconds = readWord(symbol::seconds)}};
        for (const Cell cell : picture.tiles.cells()) {
            picture.tiles[cell] = static_cast<Tile>(read(symbol::tiles + 256 * cell.y + cell.x));
        }
        return picture;
    }

    /// Leaves out the time, and what the Atari's header has no room for.
    bool shows(Picture wanted) const {
        const Picture shown = picture();
        wanted.header.seconds = shown.header.seconds;
        wanted.header.flagsLeft = wanted.header.bumps = std::nullopt;
        return shown == wanted;
    }

    /// Gives the preview the game's picture and compares their frames, but for the footer's
    /// message.
    bool looksLike(Screen& preview) {
        // The frame in which the clock ticks may show either second, so there is another chance.
        return nextFrameIs(preview) || nextFrameIs(preview);
    }

private:
    bool nextFrameIs(Screen& preview) {
        const Pixels shown = pixelsOf(nextFrame(), aboveFooter(picture()));
        preview.show(picture(), read(symbol::cyclePhase));
        return shown == pixelsOf(preview.frame(), aboveFooter(picture()));
    }

    static void check(const std::optional<atari::Fault>& fault) {
        if (fault) {
            throw std::runtime_error("the machine stopped at " + std::to_string(fault->address));
        }
    }

    int readWord(int address) const { return read(address) + 256 * read(address + 1); }

    void settleWith(atari::Joystick joystick) {
        constexpr int patience = 100;
        machine_.setJoystick(joystick);
        for (int frame = 0; frame < patience; ++frame) {
            machine_.memory()[symbol::calmFrames] = 0;
            wait(1);
            if (read(symbol::idle) != 0) {
                return;
            }
        }
        throw std::runtime_error("the game did not finish its move");
    }

    atari::Machine machine_;
    GameId game_;
    bool held_ = false;
};

/// One board played at once on an Atari and by the C++ rules.
class TwinGame {
public:
    TwinGame(const catalog::Board& board, atari::Tv tv)
        : atari({board, {}, {}}, tv), rules(catalog::startGame(board, RuleSet::Atari)),
          inputState{.cursor = rules->firstCursor()} {
        atari.tap();
    }

    /// Returns what the action meant to the C++ rules.
    Intent perform(const Action& action) {
        atari.perform(action);
        const Intent intent = rules->interpret(action, inputState);
        if (const auto* move = std::get_if<Move>(&intent)) {
            rules->play(*move);
        }
        return intent;
    }

    void playAgain() {
        atari.tap();
        rules->restart();
        inputState = {.cursor = rules->firstCursor()};
    }

    Picture picture() const { return rules->picture(inputState); }
    bool agrees() const { return atari.shows(picture()); }
    bool open() const { return rules->outcome() == Outcome::Open; }

    AtariPlayer atari;
    std::unique_ptr<Game> rules;
    InputState inputState;
};

inline constexpr Act hold{Verb::Hold, {}};
inline constexpr Act release{Verb::Release, {}};

} // namespace flagday::screen::testing
