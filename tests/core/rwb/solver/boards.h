#pragma once

#include "core/base/random.h"
#include "core/rwb/solver/mend.h"
#include "core/rwb/solver/solver.h"
#include "tests/support/paths.h"

#include <fstream>
#include <limits>

/// Boards for the solver's tests and benchmarks.
namespace flagday::rwb::samples {

/// Rows of R, B and @ parted by slashes, all hidden but the player's square.
inline Board boardOf(std::string rows, FlipRule flip = FlipRule::All) {
    const int width = static_cast<int>(rows.find('/'));
    std::erase(rows, '/');
    const Size size{width, static_cast<int>(rows.size()) / width};
    Board board{Grid<Square>(size), size.cellAt(static_cast<int>(rows.find('@'))), flip};
    std::ranges::transform(rows, board.squares.begin(), [](char letter) {
        return Square{letter == 'R' ? Colour::Red : Colour::Blue, letter == '@'};
    });
    return board;
}

struct Measured {
    std::string rows;
    Board board;
    /// Nothing for an impossible board.
    std::optional<int> length;
};

/// A table of tests/data/rwb.
inline std::vector<Measured> measuredBoards(const std::string& name) {
    std::ifstream file(test::dataPath("rwb/" + name));
    std::vector<Measured> table;
    std::string rows;
    std::string length;
    while (file.ignore(std::numeric_limits<std::streamsize>::max(), '\n') >> rows >> length) {
        table.push_back({rows, boardOf(rows),
                         length == "impossible" ? std::nullopt : std::optional(std::stoi(length))});
    }
    return table;
}

/// Any board at all, with a share of red and a share of shown squares that differ each time.
inline Board anyBoard(Size size, FlipRule flip, Random& random) {
    Board board{Grid<Square>(size), size.cellAt(random.below(size.area())), flip};
    const int reds = random.between(0, 10);
    const int shown = random.between(0, 10);
    for (Square& square : board.squares) {
        square = {random.below(10) < reds ? Colour::Red : Colour::Blue, random.below(10) < shown};
    }
    board.squares[board.player] = playersSquare;
    return board;
}

/// A winnable board that looks the same, with its hidden colours drawn afresh.
inline Board lookalikeOf(Board board, Random& random) {
    do {
        for (Square& square : board.squares) {
            square.colour =
                !square.shown && random.coin() ? opposite(square.colour) : square.colour;
        }
    } while (isWon(board) || !isWinnable(board));
    return board;
}

inline Board allShown(Board board) {
    for (Square& square : board.squares) {
        square.shown = true;
    }
    return board;
}

/// Two chessboards out of step, the worst case: every tile must cross half of the board.
inline Board twoChessboards(Size size) {
    Board board{Grid<Square>(size)};
    for (const Cell cell : CellsOf(size)) {
        const bool red = ((cell.x + cell.y) % 2 == 0) == (cell.y < size.height / 2);
        board.squares[cell].colour = red ? Colour::Red : Colour::Blue;
    }
    board.squares[board.player] = playersSquare;
    return makeFair(board);
}

/// Whether every move counts, the last one wins, and the par is right.
inline bool wins(const Board& board, const Solution& solution) {
    State state{board};
    const bool allCount = std::ranges::all_of(
        solution.moves, [&](Move move) { return apply(state, move) != Event::None; });
    return allCount && isWon(state.board) && state.moves == solution.par &&
           (state.bumps == 0 || board.flip == FlipRule::Shown);
}

inline std::optional<Solution> solveWithin(const Board& board, std::int64_t steps) {
    Budget budget(steps);
    return solve(board, budget);
}

} // namespace flagday::rwb::samples
