#pragma once

#include "core/sweeper/deal.h"
#include "core/sweeper/rules.h"

#include <string_view>

namespace flagday::sweeper::samples {

template <class T, class Convert> Grid<T> gridOf(std::string_view rows, Convert convert) {
    const auto width = static_cast<int>(std::min(rows.find('/'), rows.size()));
    Grid<T> grid({width, static_cast<int>(rows.size() + 1) / (width + 1)});
    for (const Cell cell : grid.cells()) {
        grid[cell] = convert(rows[cell.y * (width + 1) + cell.x]);
    }
    return grid;
}

/// Rows parted by `/`, with `*` for a mine.
inline Board boardOf(std::string_view rows, std::optional<Cell> start) {
    return {gridOf<Ground>(rows, [](char c) { return c == '*' ? Ground::Mine : Ground::Safe; }),
            start};
}

/// Rows parted by `/`, with `H` for a hidden cell.
inline Position positionFrom(std::string_view rows, int mines) {
    return {gridOf<std::int8_t>(rows, [](char c) { return c == 'H' ? hiddenClue : c - '0'; }),
            mines};
}

inline Cell anyCell(Size size, Random& random) {
    return size.cellAt(random.below(size.area()));
}

/// A playable board with holes and clues, and now and then a start.
inline Board shaped(Size size, Random& random) {
    while (true) {
        Board board{Grid<Ground>(size)};
        const int holes = random.below(35);
        const int mines = holes + random.between(10, 35);
        const int clues = mines + random.between(5, 30);
        for (const Cell cell : CellsOf(size)) {
            const int draw = random.below(100);
            if (draw < mines) {
                board.ground[cell] = draw < holes ? Ground::Hole : Ground::Mine;
            } else if (draw < clues) {
                board.clues.push_back(cell);
            } else if (random.below(4 * size.area()) == 0) {
                board.start = cell;
            }
        }
        if (board.mines() > 0 && (board.start || !board.clues.empty()) && !cluesOpenAll(board)) {
            return board;
        }
    }
}

/// Shows the safe cells that `shows` picks, without any flood.
template <class Shows> Position reveal(const Board& board, Shows shows) {
    const Grid<std::uint8_t> numbers = countNeighbours(board);
    Position position{Grid<std::int8_t>(numbers.size(), hiddenClue), board.mines()};
    for (const Cell cell : numbers.cells()) {
        if (board.ground[cell] == Ground::Safe && shows(cell)) {
            position.clues[cell] = static_cast<std::int8_t>(numbers[cell]);
        }
    }
    return position;
}

inline Position scattered(Size size, int mines, int percentShown, Random& random) {
    return reveal(dealRandom(size, mines, std::nullopt, random),
                  [&](Cell) { return random.below(100) < percentShown; });
}

/// Every other cell of every other row: few deductions, and one frontier as wide as the board.
inline Position latticed(Size size, int mines, Random& random) {
    return reveal(dealRandom(size, mines, std::nullopt, random),
                  [](Cell cell) { return cell.x % 2 == 1 && cell.y % 2 == 1; });
}

/// The mean number of mines that a mine touches.
inline double clumpingOf(const Board& board) {
    const Grid<std::uint8_t> numbers = countNeighbours(board);
    double touching = 0;
    for (const Cell cell : numbers.cells()) {
        touching += board.ground[cell] == Ground::Mine ? numbers[cell] : 0;
    }
    return touching / board.mines();
}

/// How a set of boards differs from uniform deals with the same starts, as ratios of the means.
class Drift {
public:
    void add(const Board& board, Random& random) {
        dealt_.add(board);
        uniform_.add(dealRandom(board.ground.size(), board.mines(), board.start, random));
    }
    double bbbv() const { return dealt_.bbbv / uniform_.bbbv; }
    double clumping() const { return dealt_.clumping / uniform_.clumping; }
    double opening() const { return dealt_.opening / uniform_.opening; }

private:
    struct Totals {
        double bbbv = 0;
        double clumping = 0;
        double opening = 0;

        void add(const Board& board) {
            State state(board, RuleSet::Modern);
            opening += state.safeLeft;
            apply(state, {MoveKind::Dig, *board.start});
            opening -= state.safeLeft;
            bbbv += measureBoard(board).bbbv;
            clumping += clumpingOf(board);
        }
    };

    Totals dealt_;
    Totals uniform_;
};

/// One in ten of the safe cells becomes a hole, and two become clues.
inline Board withHolesAndClues(Board board, Random& random) {
    for (const Cell cell : board.ground.cells()) {
        if (board.ground[cell] != Ground::Safe || cell == board.start) {
            continue;
        }
        if (random.below(10) == 0) {
            board.ground[cell] = Ground::Hole;
        } else if (board.clues.size() < 2 && random.below(10) == 0) {
            board.clues.push_back(cell);
        }
    }
    return board;
}

} // namespace flagday::sweeper::samples
