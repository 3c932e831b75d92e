#include "core/catalog/daily.h"

#include "core/base/random.h"
#include "core/rwb/rules.h"
#include "core/sweeper/solver/verdict.h"

#include <limits>
#include <span>

// Every number and every draw here is frozen. The ordinary dealers are left out because they may
// be tuned. A solver is only asked whether a board is fair, which has one right answer.
namespace flagday::catalog {
namespace {

constexpr Size dailyRwbSize{6, 6};
constexpr int dailyReds = 18;
constexpr Size dailySweeperSize{16, 12};
constexpr int dailyMines = 36;

/// The date as the number YYYYMMDD.
std::uint64_t dailySeed(std::chrono::year_month_day date) {
    const auto year = static_cast<std::uint64_t>(int{date.year()});
    return (year * 100 + unsigned{date.month()}) * 100 + unsigned{date.day()};
}

std::vector<Cell> shuffledCells(Size size, Random& random) {
    std::vector<Cell> cells;
    for (const Cell cell : CellsOf(size)) {
        cells.push_back(cell);
    }
    random.shuffle(cells);
    return cells;
}

rwb::Board rwbCandidate(Random& random) {
    const std::vector<Cell> cells = shuffledCells(dailyRwbSize, random);
    rwb::Board board{Grid<rwb::Square>(dailyRwbSize, {rwb::Colour::Blue, false}), cells.back(),
                     rwb::FlipRule::All};
    for (const Cell cell : std::span(cells).first(dailyReds)) {
        board.squares[cell].colour = rwb::Colour::Red;
    }
    board.squares[board.player] = rwb::playersSquare;
    return board;
}

sweeper::Board sweeperCandidate(Random& random) {
    std::vector<Cell> cells = shuffledCells(dailySweeperSize, random);
    const Cell start = cells.back();
    cells.pop_back();
    for (const Cell beside : Neighbours(start, dailySweeperSize)) {
        std::erase(cells, beside);
    }
    sweeper::Board board{Grid<sweeper::Ground>(dailySweeperSize, sweeper::Ground::Safe), start};
    for (const Cell cell : std::span(cells).first(dailyMines)) {
        board.ground[cell] = sweeper::Ground::Mine;
    }
    return board;
}

bool needsNoGuess(const sweeper::Board& board) {
    // With a limit, a faster solver could accept a candidate that a slower one gave up on.
    Budget unlimited(std::numeric_limits<std::int64_t>::max());
    const sweeper::NoGuess answer = sweeper::judge(board, unlimited).noGuess;
    assert(answer != sweeper::NoGuess::Undecided);
    return answer == sweeper::NoGuess::Yes;
}

template <class Draw, class IsFair> Puzzle firstFair(Random random, Draw draw, IsFair isFair) {
    auto board = draw(random);
    while (!isFair(board)) {
        board = draw(random);
    }
    return {std::move(board)};
}

} // namespace

Puzzle dailyBoard(GameId game, std::chrono::year_month_day utcDate) {
    const Random random(dailySeed(utcDate));
    return game == GameId::Rwb ? firstFair(random, rwbCandidate, rwb::isWinnable)
                               : firstFair(random, sweeperCandidate, needsNoGuess);
}

} // namespace flagday::catalog
