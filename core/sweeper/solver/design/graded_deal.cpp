#include "core/sweeper/solver/design/graded_deal.h"

#include "core/sweeper/deal.h"
#include "core/sweeper/rules.h"
#include "core/sweeper/solver/design/fair_deal.h"
#include "core/sweeper/solver/player.h"

namespace flagday::sweeper {
namespace {

/// Uniform deals are tried until they have covered so many cells.
constexpr int cellsDealtAtRandom = 300'000;
constexpr int stepsPerCellDealt = 6;

/// How far a layout is from earning a grade.
struct Shortfall {
    /// The safe cells that the grade's reasoning does not reach.
    int unreached = 0;
    /// How many of the kinds of step that the grade promises are not needed.
    int tooEasy = 0;

    friend auto operator<=>(Shortfall, Shortfall) = default;
};

/// The player is left where that reasoning ends.
Shortfall shortfallOf(solver::Player& player, const Board& board, Grade grade, Budget& budget) {
    constexpr int partsOfBoard = 5;
    player.begin(board.start);
    std::array<int, allGrades.size()> left{};
    for (int level = 0; level <= static_cast<int>(grade); ++level) {
        const solver::Ending ending = player.play(budget, allGrades[level]);
        if (ending == solver::Ending::Cleared) {
            break;
        }
        left[level] = player.knowledge().safeLeft();
        if (ending == solver::Ending::OverBudget) {
            return {left[level]};
        }
    }
    const auto level = static_cast<std::size_t>(grade);
    Shortfall shortfall{left[level], level > 0 && left[level - 1] == 0 ? 1 : 0};
    if (grade == Grade::Fiendish && shortfall.unreached == 0) {
        const int medium = left[static_cast<std::size_t>(Grade::Medium)];
        const bool hardEarly =
            medium > left[level - 1] && medium * partsOfBoard >= openedState(board).safeLeft;
        shortfall.tooEasy += hardEarly ? 0 : 1;
    }
    return shortfall;
}

/// Moves one mine at a time, and keeps each move that leaves the layout no further from the grade.
class GradeClimber {
public:
    GradeClimber(Board board, Grade grade, Random& random, Budget& budget)
        : board_(std::move(board)), grade_(grade), player_(board_), random_(random),
          budget_(budget) {}

    std::optional<Board> climb() {
        Shortfall least = shortfallOf(player_, board_, grade_, budget_);
        std::vector<Cell> stuck = stuckCells();
        const Size size = board_.ground.size();
        while (least != Shortfall{} && budget_.spend(size.area())) {
            const Cell other = size.cellAt(random_.below(size.area()));
            const Cell one = least.unreached > 0 && !stuck.empty() && random_.below(4) > 0
                                 ? stuck[random_.below(static_cast<int>(stuck.size()))]
                                 : size.cellAt(random_.below(size.area()));
            if (board_.ground[one] == board_.ground[other] || isAtStart(one) || isAtStart(other)) {
                continue;
            }
            swap(one, other);
            if (const Shortfall now = shortfallOf(player_, board_, grade_, budget_); now <= least) {
                least = now;
                stuck = stuckCells();
            } else {
                swap(one, other);
            }
        }
        return least == Shortfall{} ? std::optional(board_) : std::nullopt;
    }

private:
    bool isAtStart(Cell cell) const {
        return std::abs(cell.x - board_.start->x) <= 1 && std::abs(cell.y - board_.start->y) <= 1;
    }

    void swap(Cell one, Cell other) {
        std::swap(board_.ground[one], board_.ground[other]);
        player_.toggle(player_.lattice().indexOf(one));
        player_.toggle(player_.lattice().indexOf(other));
    }

    std::vector<Cell> stuckCells() {
        std::vector<Cell> cells;
        for (const solver::CellIndex number : player_.knowledge().unfinished()) {
            player_.lattice().forEach(
                number, player_.knowledge().unknownAround(number),
                [&](solver::CellIndex index) { cells.push_back(player_.lattice().cellOf(index)); });
        }
        return cells;
    }

    Board board_;
    Grade grade_;
    solver::Player player_;
    Random& random_;
    Budget& budget_;
};

} // namespace

bool earnsGrade(const Board& board, Grade grade, Budget& budget) {
    solver::Player player(board);
    return shortfallOf(player, board, grade, budget) == Shortfall{};
}

std::optional<Board> dealGraded(Grade grade, Size size, int mines, Cell start, Random& random,
                                Budget& budget) {
    Board board = dealRandom(size, mines, start, random);
    solver::Player player(board);
    for (int tries = cellsDealtAtRandom / size.area();
         tries > 0 && budget.spend(size.area() * stepsPerCellDealt); --tries) {
        if (shortfallOf(player, board, grade, budget) == Shortfall{}) {
            return board;
        }
        board = dealRandom(size, mines, start, random);
        player.load(board);
    }
    const auto fair = dealFair(size, mines, start, random, budget);
    return fair ? GradeClimber(*fair, grade, random, budget).climb() : std::nullopt;
}

} // namespace flagday::sweeper
