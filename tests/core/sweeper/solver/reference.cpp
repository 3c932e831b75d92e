#include "tests/core/sweeper/solver/reference.h"

#include "core/sweeper/rules.h"

#include <bit>
#include <span>

namespace flagday::sweeper::reference {
namespace {

enum class Belief : std::uint8_t { Unsure, Safe, Mine };

class Searcher {
public:
    explicit Searcher(const Board& board)
        : state_(board, RuleSet::Modern), beliefs_(board.ground.size(), Belief::Unsure) {
        if (board.start) {
            apply(state_, {MoveKind::Dig, *board.start});
        }
    }

    bool clears() {
        // Short searches go first, only because they are quick.
        while (state_.outcome == Outcome::Open &&
               (settleCells(0) || settleCells(2) || settleCells(everywhere) || settleByCount())) {
        }
        return state_.outcome == Outcome::Won;
    }

private:
    static constexpr int everywhere = 1000;

    bool isOpen(Cell cell) const {
        return state_.covers[cell] == Cover::Open && !state_.isHole(cell);
    }
    bool isUnsure(Cell cell) const {
        return state_.covers[cell] != Cover::Open && beliefs_[cell] == Belief::Unsure;
    }
    bool touchesNumber(Cell cell) const {
        return std::ranges::any_of(beliefs_.around(cell), [&](Cell c) { return isOpen(c); });
    }

    bool fitsAround(Cell changed) const {
        return std::ranges::all_of(beliefs_.around(changed), [&](Cell number) {
            if (!isOpen(number)) {
                return true;
            }
            int need = state_.numbers[number];
            int unsure = 0;
            for (const Cell cell : beliefs_.around(number)) {
                need -= beliefs_[cell] == Belief::Mine ? 1 : 0;
                unsure += isUnsure(cell) ? 1 : 0;
            }
            return need >= 0 && need <= unsure;
        });
    }

    /// Adds the unsure cells that up to `reach` numbers link to the last one.
    void addLinked(std::vector<Cell>& cells, int reach) const {
        for (std::size_t next = cells.size() - 1; reach > 0 && next < cells.size(); --reach) {
            for (const std::size_t end = cells.size(); next < end; ++next) {
                for (const Cell number : beliefs_.around(cells[next])) {
                    for (const Cell cell : beliefs_.around(number)) {
                        if (isOpen(number) && isUnsure(cell) &&
                            std::ranges::count(cells, cell) == 0) {
                            cells.push_back(cell);
                        }
                    }
                }
            }
        }
    }

    /// Whether the cells can be filled, the first with `belief`, so that `accepts(mines)`.
    template <class Accepts>
    bool canFill(std::span<const Cell> cells, Belief belief, int mines, Accepts accepts) {
        mines += belief == Belief::Mine ? 1 : 0;
        beliefs_[cells.front()] = belief;
        const std::span rest = cells.subspan(1);
        const bool can = fitsAround(cells.front()) &&
                         (rest.empty() ? accepts(mines)
                                       : canFill(rest, Belief::Safe, mines, accepts) ||
                                             canFill(rest, Belief::Mine, mines, accepts));
        beliefs_[cells.front()] = Belief::Unsure;
        return can;
    }

    bool settleCells(int reach) {
        bool settled = false;
        const auto any = [](int) { return true; };
        for (const Cell cell : beliefs_.cells()) {
            if (!isUnsure(cell) || !touchesNumber(cell)) {
                continue;
            }
            std::vector cells{cell};
            addLinked(cells, reach);
            if (!canFill(cells, Belief::Mine, 0, any)) {
                apply(state_, {MoveKind::Dig, cell});
                settled = true;
            } else if (!canFill(cells, Belief::Safe, 0, any)) {
                beliefs_[cell] = Belief::Mine;
                settled = true;
            }
        }
        return settled;
    }

    bool settleByCount() {
        const int minesLeft = state_.mines - beliefs_.count(Belief::Mine);
        int inland = 0;
        for (const Cell cell : beliefs_.cells()) {
            inland += isUnsure(cell) && !touchesNumber(cell) ? 1 : 0;
        }
        for (const Cell cell : beliefs_.cells()) {
            if (!isUnsure(cell)) {
                continue;
            }
            const int room = touchesNumber(cell) ? inland : inland - 1;
            const auto fitsCount = [&](int mines) {
                return mines <= minesLeft && minesLeft - mines <= room;
            };
            if (!canFill(frontierFrom(cell), Belief::Mine, 0, fitsCount)) {
                apply(state_, {MoveKind::Dig, cell});
                return true;
            }
        }
        return false;
    }

    std::vector<Cell> frontierFrom(Cell first) const {
        std::vector cells{first};
        addLinked(cells, everywhere);
        for (const Cell cell : beliefs_.cells()) {
            if (isUnsure(cell) && touchesNumber(cell) && std::ranges::count(cells, cell) == 0) {
                cells.push_back(cell);
                addLinked(cells, everywhere);
            }
        }
        return cells;
    }

    State state_;
    Grid<Belief> beliefs_;
};

} // namespace

std::optional<Grid<double>> odds(const Position& position) {
    const Grid<std::int8_t>& clues = position.clues;
    std::vector<Cell> hidden;
    Grid<unsigned> touched(clues.size());
    for (const Cell cell : clues.cells()) {
        if (clues[cell] == hiddenClue) {
            for (const Cell neighbour : clues.around(cell)) {
                touched[neighbour] |= 1U << hidden.size();
            }
            hidden.push_back(cell);
        }
    }
    Grid<double> chances(clues.size());
    int layouts = 0;
    for (unsigned layout = 0; layout < 1U << hidden.size(); ++layout) {
        bool fits = std::popcount(layout) == position.mines;
        for (int index = 0; fits && index < clues.size().area(); ++index) {
            const Cell cell = clues.size().cellAt(index);
            fits = clues[cell] < 0 || clues[cell] == std::popcount(layout & touched[cell]);
        }
        for (std::size_t index = 0; fits && index < hidden.size(); ++index) {
            chances[hidden[index]] += layout >> index & 1U;
        }
        layouts += fits ? 1 : 0;
    }
    if (layouts == 0) {
        return std::nullopt;
    }
    for (double& chance : chances) {
        chance /= layouts;
    }
    return chances;
}

bool clears(const Board& board) {
    return Searcher(board).clears();
}

} // namespace flagday::sweeper::reference
