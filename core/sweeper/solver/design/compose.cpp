#include "core/sweeper/solver/design/compose.h"

#include "core/base/random.h"
#include "core/sweeper/solver/design/graded_deal.h"
#include "core/sweeper/solver/hints/solve_path.h"
#include "core/sweeper/solver/player.h"

namespace flagday::sweeper {
namespace {

constexpr int composingTries = 32;
/// Tries after the first may use one part in this many of the budget.
constexpr int retriesPerBudget = 5;
/// Comparing the cells for one clue may copy about this many cells.
constexpr int cellsComparedAtFirst = 40'000;
constexpr int cellsComparedLater = 2'000;
constexpr int mostCellsWithoutBlanks = 10'000;
/// One play is given up after this many steps for each cell, so that a tangle costs only a clue.
constexpr int stepsPerCellOfPlay = 8'000;

struct ClueTerms {
    Grade grade = Grade::Fiendish;
    /// The board's own clues are not open to choice.
    bool keepsClues = false;
    /// A blank clue opens an area, and so gives much of a puzzle away.
    bool prefersNumbers = false;
    std::span<const Board> seen;
};

bool isThinlyFiendish(const Composition& composed) {
    Budget budget(verdictSteps / composingTries);
    return composed.grade == Grade::Fiendish &&
           !earnsGrade(composed.board, Grade::Fiendish, budget);
}

class ClueChooser {
public:
    ClueChooser(Board board, ClueTerms terms)
        : board_(std::move(board)), terms_(terms), player_(board_) {}

    /// The best of several tries: the hardest if that is asked for, and then the fewest clues.
    std::optional<Composition> bestOfTries(Budget& budget) {
        std::optional<Composition> best = tryOnce(cellsComparedAtFirst, budget);
        const auto drawbacks = [this](const Composition& one) {
            const int hardness = one.grade && !(terms_.prefersNumbers && isThinlyFiendish(one))
                                     ? static_cast<int>(*one.grade)
                                     : -1;
            return std::tuple(std::ranges::count(terms_.seen, one.board),
                              terms_.prefersNumbers ? -hardness : 0, one.board.clues.size());
        };
        Budget spare = budget.share(retriesPerBudget);
        for (int tries = 1; best && tries < composingTries; ++tries) {
            // A clue picked at random gives less away than the best of several.
            const auto other = tryOnce(tries % 2 == 0 ? cellsComparedLater : 0, spare);
            if (!other || spare.exhausted()) {
                break;
            }
            best = drawbacks(*other) < drawbacks(*best) ? other : best;
        }
        return best;
    }

private:
    std::optional<Composition> tryOnce(int cellsCompared, Budget& budget) {
        Composition result{board_};
        std::vector<Cell>& clues = result.board.clues;
        lineUpSafeCells();
        player_.begin(board_.start, clues);
        while ((clues.empty() && !board_.start) || play(budget) != solver::Ending::Cleared) {
            if (budget.exhausted()) {
                return std::nullopt;
            }
            clues.push_back(nextClue(cellsCompared / size().area(), budget));
            player_.dig(player_.lattice().indexOf(clues.back()));
        }
        result.minimal = thin(clues, terms_.keepsClues ? board_.clues.size() : 0, budget);
        leaveSomethingToDig(result.board);
        std::ranges::sort(clues, {}, [this](Cell cell) { return size().indexOf(cell); });
        Budget grading(stepsPerPlay());
        result.grade = tracePath(result.board, grading).grade();
        return result;
    }

    /// Of some safe cells that logic has not reached, the one after which it gets furthest.
    Cell nextClue(int compared, Budget& budget) {
        std::vector<Cell> cells;
        for (std::size_t next = waiting_.size();
             next-- > 0 && std::ssize(cells) < std::max(compared, 1);) {
            const Cell cell = waiting_[next];
            if (player_.knowledge().status(player_.lattice().indexOf(cell)) !=
                solver::CellState::Unknown) {
                waiting_.erase(waiting_.begin() + static_cast<std::ptrdiff_t>(next));
            } else if (cells.empty() || isPreferred(cell) == isPreferred(cells.front())) {
                cells.push_back(cell);
            } else {
                break;
            }
        }
        if (cells.size() == 1) {
            return cells.front();
        }
        const solver::Knowledge before = player_.knowledge();
        std::pair<int, Cell> best{size().area(), cells.front()};
        for (const Cell cell : cells) {
            budget.spend(size().area());
            player_.dig(player_.lattice().indexOf(cell));
            const int left =
                play(budget) == solver::Ending::Cleared ? 0 : player_.knowledge().safeLeft();
            best = left < best.first ? std::pair(left, cell) : best;
            player_.knowledge() = before;
        }
        return best.second;
    }

    /// Among lone numbers on a huge board, thousands go by before any leads on.
    bool isPreferred(Cell cell) const {
        const bool blank = player_.clueAt(player_.lattice().indexOf(cell)) == 0;
        return size().area() > mostCellsWithoutBlanks ? blank : terms_.prefersNumbers && !blank;
    }

    void lineUpSafeCells() {
        waiting_.clear();
        for (const Cell cell : CellsOf(size())) {
            if (board_.ground[cell] == Ground::Safe) {
                waiting_.push_back(cell);
            }
        }
        random_.shuffle(waiting_);
        std::ranges::stable_partition(waiting_, [this](Cell cell) { return !isPreferred(cell); });
    }

    /// Fewer clues never prove more, so one that could not be spared need not be tried again.
    /// False if some clue was not tried to the end.
    bool thin(std::vector<Cell>& clues, std::size_t kept, Budget& budget) {
        const auto firstOpen = clues.begin() + static_cast<std::ptrdiff_t>(kept);
        std::vector<Cell> untried(firstOpen, clues.end());
        clues.erase(firstOpen, clues.end());
        random_.shuffle(untried);
        bool minimal = true;
        // While clues can be spared, ever more are tried at once.
        for (std::size_t batch = 1; !untried.empty() && budget.spend(size().area());) {
            batch = std::min(batch, untried.size());
            std::vector<Cell> rest = clues;
            std::copy_n(untried.begin(), untried.size() - batch, std::back_inserter(rest));
            player_.begin(board_.start, rest);
            const auto ending =
                rest.empty() && !board_.start ? solver::Ending::Stuck : play(budget);
            if (ending == solver::Ending::Cleared) {
                untried.resize(untried.size() - batch);
                batch *= 2;
            } else if (batch > 1) {
                batch /= 2;
            } else {
                clues.push_back(untried.back());
                untried.pop_back();
                minimal = minimal && ending == solver::Ending::Stuck;
            }
        }
        clues.insert(clues.end(), untried.begin(), untried.end());
        return minimal && untried.empty();
    }

    /// Where the clues open everything, the last one that does is left for the first dig.
    static void leaveSomethingToDig(Board& board) {
        while (cluesOpenAll(board)) {
            board.start = board.clues.back();
            board.clues.pop_back();
        }
    }

    solver::Ending play(Budget& budget) {
        const std::int64_t steps = std::min(budget.left(), stepsPerPlay());
        Budget own(steps);
        const solver::Ending ending = player_.play(own, terms_.grade);
        budget.spend(steps - own.left() + 1);
        return ending;
    }

    Size size() const { return board_.ground.size(); }
    std::int64_t stepsPerPlay() const {
        return std::min(std::int64_t{size().area()} * stepsPerCellOfPlay, verdictSteps / 4);
    }

    Board board_;
    ClueTerms terms_;
    solver::Player player_;
    Random random_{terms_.seen.size()};
    /// The cells that may yet become clues, the next one last.
    std::vector<Cell> waiting_;
};

Board withoutUnsafeStart(Board board) {
    board.start = hasSafeStart(board) ? board.start : std::nullopt;
    return board;
}

} // namespace

std::optional<Composition> addClues(const Board& board, Budget& budget) {
    return ClueChooser(withoutUnsafeStart(board), {.keepsClues = true}).bestOfTries(budget);
}

std::optional<Composition> spareClues(const Board& board, Budget& budget,
                                      std::span<const Board> seen) {
    return ClueChooser(withoutUnsafeStart(board), {.seen = seen}).bestOfTries(budget);
}

std::optional<Composition> composeAt(Grade grade, const Board& board, Budget& budget,
                                     std::span<const Board> seen) {
    const auto best =
        ClueChooser({board.ground}, {.grade = grade, .prefersNumbers = true, .seen = seen})
            .bestOfTries(budget);
    return best && isThinlyFiendish(*best) ? composeAt(Grade::Hard, board, budget, seen) : best;
}

} // namespace flagday::sweeper
