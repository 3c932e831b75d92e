#include "core/rwb/deal.h"

#include "core/rwb/patches.h"
#include "core/rwb/rules.h"

namespace flagday::rwb {

Board deal(Size size, Deal kind, std::optional<Cell> start, Random& random) {
    Board board{Grid<Square>(size), {}, kind == Deal::Random ? FlipRule::Shown : FlipRule::All};
    // Rejection keeps the deal uniform, and even on 32x32 one pattern in twenty is winnable.
    do {
        for (Square& square : board.squares) {
            square = {random.coin() ? Colour::Blue : Colour::Red, kind == Deal::Open};
        }
        board.player = start ? *start : size.cellAt(random.below(size.area()));
        board.squares[board.player] = playersSquare;
    } while (isWon(board) || (kind != Deal::Random && !isWinnable(board)));
    return board;
}

Board dealShortDaily(int weekday, Random& random) {
    struct Plan {
        Size size;
        int fewestPatches;
        int mostPatches;
    };
    constexpr std::array<Plan, 7> plans{{{{5, 3}, 3, 4},
                                         {{4, 4}, 5, 5},
                                         {{5, 4}, 5, 6},
                                         {{5, 4}, 7, 8},
                                         {{5, 5}, 8, 9},
                                         {{5, 5}, 11, 13},
                                         {{5, 4}, 5, 7}}};
    const auto [size, fewestPatches, mostPatches] = plans.at(weekday);
    while (true) {
        Board board{Grid<Square>(size), size.cellAt(random.below(size.area())), FlipRule::All};
        for (Square& square : board.squares) {
            square = {random.coin() ? Colour::Blue : Colour::Red, true};
        }
        board.squares[board.player] = playersSquare;
        if (const int patches = isWinnable(board) ? countPatches(board) : 0;
            patches >= fewestPatches && patches <= mostPatches) {
            return board;
        }
    }
}

} // namespace flagday::rwb
