#pragma once

#include "core/catalog/atari_disk.h"
#include "tests/core/screen/atari_player.h"

#include <QStringList>

namespace flagday::screen::testing {

/// Someone at an Atari that has booted the disk.
class DiskPlayer : public AtariPlayer {
public:
    explicit DiskPlayer(const Disk& disk, atari::Tv tv = atari::Tv::Pal)
        : AtariPlayer(disk.xex(), GameId::Sweeper, tv) {
        wait(20);
    }

    /// Holds the joystick so, and then lets it go.
    void nudge(atari::Joystick joystick, int frames = 2) {
        machine().setJoystick(joystick);
        wait(frames);
        machine().setJoystick({});
        wait(3);
    }

    /// Left and right choose the game; the packs come after these.
    static constexpr int toFirstPack = 3;

    void press() { nudge({.button = true}); }

    void push(Direction direction, int times = 1) {
        for (; times > 0; --times) {
            nudge(pushed(direction));
        }
    }

    /// Presses through any pages until the game's board is there.
    void begin(GameId game) {
        setGame(game);
        machine().memory()[symbol::boardWidth] = 0;
        for (int presses = 0; read(symbol::boardWidth) == 0; ++presses) {
            if (presses > 4) {
                throw std::runtime_error("no game began");
            }
            press();
            waitUntilIdle();
        }
    }

    /// From an ending.
    void returnToMenu() {
        wait(70);
        press();
        wait(5);
    }

    /// The rows of the menu or of a page, with the lit one in lower case and a tile as a backquote.
    QString text() const {
        QStringList rows;
        for (int row = 0; row < symbol::textRows; ++row) {
            QString letters;
            for (int column = 0; column < symbol::textColumns; ++column) {
                const int name = read(symbol::menuText + row * symbol::textColumns + column);
                const QChar letter(' ' + name % 128);
                letters += row == read(symbol::litStop) ? letter.toLower() : letter;
            }
            rows << letters.simplified();
        }
        return rows.join('|');
    }

    /// What the menu has handed to the game.
    Grid<std::uint8_t> puzzleCells() const {
        Grid<std::uint8_t> cells({read(symbol::puzzleWidth), read(symbol::puzzleHeight)});
        for (int index = 0; std::uint8_t & cell : cells) {
            cell = read(symbol::puzzleCells + index++);
        }
        return cells;
    }

    sweeper::Board sweeperBoard() const {
        const auto cells = puzzleCells();
        sweeper::Board board{Grid<sweeper::Ground>(cells.size())};
        std::ranges::transform(cells, board.ground.begin(), [](std::uint8_t cell) {
            return cell == static_cast<int>(Tile::Mine) ? sweeper::Ground::Mine
                                                        : sweeper::Ground::Safe;
        });
        return board;
    }

    rwb::Board rwbBoard() const {
        const auto cells = puzzleCells();
        rwb::Board board{Grid<rwb::Square>(cells.size()),
                         {read(symbol::puzzleStartX), read(symbol::puzzleStartY)}};
        board.flip = read(symbol::puzzleOption) != 0 ? rwb::FlipRule::All : rwb::FlipRule::Shown;
        std::ranges::transform(cells, board.squares.begin(), [](std::uint8_t cell) {
            return rwb::Square{(cell & symbol::squareBlue) != 0 ? rwb::Colour::Blue
                                                                : rwb::Colour::Red,
                               (cell & symbol::squareShown) != 0};
        });
        return board;
    }

    /// By joystick, every safe cell that is still shut.
    void sweep() {
        const auto cells = puzzleCells();
        for (const Cell cell : cells.cells()) {
            if (cells[cell] == static_cast<int>(Tile::Mine) || !isClosed(picture().tiles[cell])) {
                continue;
            }
            for (Cell at = picture().cursor; at != cell; at = picture().cursor) {
                perform(Step{at.x < cell.x   ? Direction::Right
                             : at.x > cell.x ? Direction::Left
                             : at.y < cell.y ? Direction::Down
                                             : Direction::Up});
            }
            tap();
        }
    }

    /// For the one button: waits until the scan has come so far, and presses.
    template <class Condition> void pressWhen(Condition reached) {
        for (int frames = 0; !reached(); ++frames) {
            if (frames > 3000) {
                throw std::runtime_error("the scan never came there");
            }
            wait(1);
        }
        press();
    }

private:
    void waitUntilIdle() {
        for (int frames = 0, idleFor = 0; frames < 2000 && idleFor < 3; ++frames) {
            wait(1);
            idleFor = read(symbol::idle) != 0 ? idleFor + 1 : 0;
        }
    }
};

} // namespace flagday::screen::testing
