#include "core/sweeper/solver/hints/solve_path.h"

#include "core/sweeper/solver/player.h"

#include <map>

namespace flagday::sweeper {
namespace {

class PathTracer {
    using CellIndex = solver::CellIndex;
    using Findings = solver::Findings;

public:
    explicit PathTracer(const Board& board)
        : player_(board), knowledge_(player_.knowledge()), analyst_(player_.lattice()),
          path_{.solveSteps = Grid<std::optional<SolveStep>>(board.ground.size())} {
        Findings given;
        for (const Cell clue : board.clues) {
            given.safe.push_back(player_.lattice().indexOf(clue));
        }
        if (board.start) {
            given.safe.push_back(player_.lattice().indexOf(*board.start));
        }
        settle(given, Reasoning::Given);
    }

    SolvePath run(Budget& budget) {
        while (knowledge_.safeLeft() > 0) {
            const int unknownBefore = knowledge_.unknownCells();
            if (!takeTurn(budget)) {
                return path_;
            }
            const int settled = unknownBefore - knowledge_.unknownCells();
            if (settled == 0) {
                path_.noGuess = NoGuess::No;
                return path_;
            }
            budget.spend(settled * solver::stepsPerCell);
        }
        path_.noGuess = NoGuess::Yes;
        return path_;
    }

private:
    /// False when the budget runs out.
    bool takeTurn(Budget& budget) {
        Findings found;
        while (const auto single = knowledge_.nextSingle()) {
            add(*single, found);
        }
        if (!found.empty()) {
            settle(found, Reasoning::OneNumber);
        } else if (const auto pair = knowledge_.nextDeduction()) {
            add(*pair, found);
            settle(found, Reasoning::TwoNumbers);
        } else if (knowledge_.minesLeft() == 0) {
            settle({.safe = unknownCells()}, Reasoning::AllMinesFound);
        } else {
            return takeHardTurn(budget);
        }
        return !budget.exhausted();
    }

    bool takeHardTurn(Budget& budget) {
        auto found = analyst_.studyChanges(knowledge_, budget);
        const bool counting = found && found->empty();
        if (counting) {
            found = analyst_.studyCount(knowledge_, budget);
        }
        if (found && !found->empty()) {
            settle(*found, counting ? Reasoning::MineCount : Reasoning::Cases);
        }
        return static_cast<bool>(found);
    }

    void add(const solver::Deduction& deduction, Findings& found) const {
        player_.lattice().forEach(deduction.heavy, deduction.mines,
                                  [&](CellIndex index) { found.mines.push_back(index); });
        player_.lattice().forEach(deduction.light, deduction.safe,
                                  [&](CellIndex index) { found.safe.push_back(index); });
    }

    std::vector<CellIndex> unknownCells() const {
        std::vector<CellIndex> cells;
        for (CellIndex index = 0; index < player_.lattice().indices(); ++index) {
            if (knowledge_.status(index) == solver::CellState::Unknown) {
                cells.push_back(index);
            }
        }
        return cells;
    }

    void settle(const Findings& found, Reasoning by) {
        path_.turns += by > Reasoning::Given ? 1 : 0;
        path_.hardTurns += by > Reasoning::OneNumber ? 1 : 0;
        path_.hardest = std::max(path_.hardest, by);
        for (const CellIndex index : found.mines) {
            settleCell(index, by);
        }
        for (const CellIndex index : found.safe) {
            settleCell(index, by);
        }
        while (!blanks_.empty()) {
            const CellIndex blank = blanks_.back();
            blanks_.pop_back();
            player_.lattice().forEach(
                blank, knowledge_.unknownAround(blank),
                [this](CellIndex index) { settleCell(index, Reasoning::Given); });
        }
    }

    void settleCell(CellIndex index, Reasoning by) {
        if (knowledge_.status(index) != solver::CellState::Unknown) {
            return;
        }
        path_.solveSteps[player_.lattice().cellOf(index)] = SolveStep{path_.turns, by};
        if (player_.hasMine(index)) {
            knowledge_.markMine(index);
            return;
        }
        player_.dig(index);
        if (player_.clueAt(index) == 0) {
            blanks_.push_back(index);
        }
    }

    solver::Player player_;
    solver::Knowledge& knowledge_;
    solver::Analyst analyst_;
    SolvePath path_;
    /// Dug, with their areas still to open.
    std::vector<CellIndex> blanks_;
};

} // namespace

SolvePath tracePath(const Board& board, Budget& budget) {
    return canBegin(board) ? PathTracer(board).run(budget) : SolvePath{};
}

std::vector<Question> questionsAlong(const SolvePath& path, const Board& board, std::size_t most) {
    std::map<int, std::vector<Cell>> turns;
    const Reasoning least = path.hardTurns > 0 ? Reasoning::TwoNumbers : Reasoning::OneNumber;
    for (const Cell cell : board.ground.cells()) {
        if (const auto step = path.solveSteps[cell]; step && step->by >= least) {
            turns[step->turn].push_back(cell);
        }
    }
    const Grid<std::uint8_t> numbers = countNeighbours(board);
    std::vector<Question> questions;
    for (auto turn = turns.begin(); turn != turns.end() && questions.size() < most; ++turn) {
        Question question{
            {Grid<std::int8_t>(numbers.size(), hiddenClue), board.mines()}, {}, turn->second};
        for (const Cell cell : numbers.cells()) {
            const bool settled = path.solveSteps[cell] && path.solveSteps[cell]->turn < turn->first;
            if (board.ground[cell] == Ground::Hole) {
                question.position.clues[cell] = holeClue;
            } else if (settled && board.ground[cell] == Ground::Mine) {
                question.flags.push_back(cell);
            } else if (settled) {
                question.position.clues[cell] = static_cast<std::int8_t>(numbers[cell]);
            }
        }
        questions.push_back(std::move(question));
    }
    return questions;
}

} // namespace flagday::sweeper
