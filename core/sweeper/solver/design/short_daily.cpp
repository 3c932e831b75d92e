#include "core/sweeper/solver/design/short_daily.h"

#include "core/sweeper/solver/design/graded_deal.h"
#include "core/sweeper/solver/player.h"

#include <limits>

namespace flagday::sweeper {
namespace {

struct DailyPlan {
    Size size;
    int minePercent;
    Grade grade;
};

constexpr std::array<DailyPlan, 7> dailyPlans{{{{7, 5}, 22, Grade::Easy},
                                               {{7, 5}, 24, Grade::Medium},
                                               {{9, 6}, 26, Grade::Medium},
                                               {{7, 6}, 27, Grade::Hard},
                                               {{9, 6}, 29, Grade::Hard},
                                               {{9, 7}, 31, Grade::Fiendish},
                                               {{9, 7}, 24, Grade::Medium}}};

/// The same from the left and from the right: rows that are cut short by a changing amount, and a
/// window or two.
Grid<Ground> dailyShape(Size size, Random& random) {
    Grid<Ground> ground(size, Ground::Safe);
    const auto cut = [&](int x, int y) {
        ground[{x, y}] = ground[{size.width - 1 - x, y}] = Ground::Hole;
    };
    int inset = random.between(1, 2);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < inset; ++x) {
            cut(x, y);
        }
        inset = std::clamp(inset + (2 * y < size.height - 2 ? -1 : random.between(0, 1)), 0, 2);
    }
    const int x = random.between(size.width / 2 - 1, size.width / 2);
    cut(x, random.between(1, size.height - 2));
    return ground;
}

/// Opens the numbers in order until the grade's reasoning clears the board, and then closes each
/// that it can do without. False if all of them are not enough.
bool chooseDailyClues(Board& board, std::span<const Cell> numbers, Grade grade, Budget& budget) {
    solver::Player player(board);
    const auto clears = [&](std::span<const Cell> clues) {
        player.begin(std::nullopt, clues);
        return !clues.empty() && player.play(budget, grade) == solver::Ending::Cleared;
    };
    while (!clears(board.clues)) {
        if (board.clues.size() == numbers.size()) {
            return false;
        }
        board.clues.push_back(numbers[board.clues.size()]);
    }
    for (const Cell clue : std::vector(board.clues)) {
        std::vector<Cell> fewer = board.clues;
        std::erase(fewer, clue);
        board.clues = clears(fewer) ? fewer : board.clues;
    }
    std::ranges::sort(board.clues, {},
                      [&](Cell cell) { return board.ground.size().indexOf(cell); });
    return true;
}

} // namespace

Board dealShortDaily(int weekday, Random& random) {
    const auto [size, minePercent, grade] = dailyPlans.at(weekday);
    // With a limit, a faster solver could accept a board that a slower one gave up on.
    Budget unlimited(std::numeric_limits<std::int64_t>::max());
    const Grid<Ground> shape = dailyShape(size, random);
    while (true) {
        Board board{shape};
        std::vector<Cell> cells;
        for (const Cell cell : shape.cells()) {
            if (shape[cell] == Ground::Safe) {
                cells.push_back(cell);
            }
        }
        random.shuffle(cells);
        const std::size_t mines = cells.size() * minePercent / 100;
        for (const Cell cell : std::span(cells).first(mines)) {
            board.ground[cell] = Ground::Mine;
        }
        const Grid<std::uint8_t> numbers = countNeighbours(board);
        std::erase_if(cells, [&](Cell cell) {
            return board.ground[cell] == Ground::Mine || numbers[cell] == 0;
        });
        if (chooseDailyClues(board, cells, grade, unlimited) &&
            3 * std::ssize(board.clues) <= board.safeCells() &&
            earnsGrade(board, grade, unlimited)) {
            return board;
        }
    }
}

} // namespace flagday::sweeper
