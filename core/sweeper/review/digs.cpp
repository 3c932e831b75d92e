#include "core/sweeper/review/digs.h"

#include "core/sweeper/guess/outlook.h"

namespace flagday::sweeper {
namespace {

/// One tangled position must leave some of the budget to the rest.
constexpr int tanglesPerBudget = 8;
/// Playing and undoing great floods for longer than this is no game, and is left unjudged.
constexpr std::int64_t mostCellsUndone = 20'000'000;

/// Follows a game, and keeps what is known of it up to date rather than work it out for each dig.
class DigJudge {
public:
    DigJudge(State state, Budget& budget)
        : state_(std::move(state)), budget_(budget),
          analyst_(solver::Lattice(state_.covers.size())) {}

    bool tired() const { return cellsUndone_ > mostCellsUndone || budget_.cancelled(); }

    /// Returns the cells that it dug, if they are to be `judged`.
    std::vector<JudgedDig> follow(Move move, bool judged) {
        if (move.kind == MoveKind::Undo) {
            undo();
            return {};
        }
        if (move.kind != MoveKind::Redo) {
            made_.resize(madeInForce_);
            made_.push_back({move});
        }
        if (madeInForce_ == made_.size()) {
            return {};
        }
        Made& made = made_[madeInForce_++];
        made.start = trail_.size();
        made.outcome = state_.outcome;
        const std::vector<Cell> cells = judged ? cellsDugBy(made.move) : std::vector<Cell>();
        if (!cells.empty() && !known_) {
            relearn();
        }
        if (made.move.kind == MoveKind::GiveUp) {
            state_.outcome = Outcome::Lost;
        }
        std::vector<JudgedDig> digs;
        if (const Event event = apply(state_, made.move, trail_); event != Event::None) {
            weighed_.reset();
            for (const Cell cell : cells) {
                // A chord that slips digs nothing, so only its mines are judged.
                if (event != Event::Slipped || state_.covers[cell] == Cover::Slipped) {
                    digs.push_back(judge(cell));
                }
            }
            learn(std::span(trail_).subspan(made.start));
            if (event == Event::Slipped) {
                known_.reset();
            }
        }
        return digs;
    }

private:
    struct Made {
        Move move;
        /// The trail's length and the outcome before it.
        std::size_t start = 0;
        Outcome outcome = Outcome::Open;
    };

    void undo() {
        if (madeInForce_ == 0) {
            return;
        }
        const Made& made = made_[--madeInForce_];
        cellsUndone_ += std::ssize(trail_) - static_cast<std::int64_t>(made.start);
        const int safeLeft = state_.safeLeft;
        takeBack(state_, trail_, made.start);
        state_.outcome = made.outcome;
        if (state_.safeLeft != safeLeft) {
            known_.reset();
        }
    }

    std::vector<Cell> cellsDugBy(Move move) const {
        std::vector<Cell> cells;
        if (move.kind == MoveKind::Dig) {
            cells.push_back(move.cell);
        } else if (move.kind == MoveKind::Chord) {
            std::ranges::copy_if(state_.covers.around(move.cell), std::back_inserter(cells),
                                 [this](Cell cell) { return isDiggable(state_.covers[cell]); });
        }
        return cells;
    }

    void relearn() {
        const Position position = positionOf(state_);
        cellsUndone_ += position.clues.size().area();
        anyOpen_ = std::ranges::any_of(position.clues, [](int clue) { return clue >= 0; });
        known_.emplace(solver::Knowledge(position));
        cells_ = everyCellOf(known_->knowledge.lattice());
        safeDug_ = 0;
        // Once something is open, a start that is still marked is as good as proved.
        if (const auto start = state_.markedStart();
            start && (anyOpen_ || state_.rules == RuleSet::Puzzle)) {
            known_->safe.push_back(known_->knowledge.lattice().indexOf(*start));
            known_->knowledge.markSafe(known_->safe.back());
        }
    }

    void learn(std::span<const Change> changes) {
        for (const auto& [cell, before] : known_ ? changes : std::span<const Change>()) {
            if (state_.covers[cell] != Cover::Open || state_.board.ground[cell] == Ground::Mine) {
                continue;
            }
            solver::Knowledge& knowledge = known_->knowledge;
            const solver::CellIndex index = knowledge.lattice().indexOf(cell);
            anyOpen_ = true;
            if (knowledge.status(index) == solver::CellState::Safe) {
                knowledge.openSafe(index, state_.numbers[cell]);
                ++safeDug_;
            } else {
                knowledge.open(index, state_.numbers[cell]);
            }
        }
    }

    /// The exact odds are worked out at most once a move, and only for a cell that needs them.
    bool weigh() {
        if (!weighed_) {
            const std::int64_t steps = budget_.left() / tanglesPerBudget;
            Budget share = budget_.beside(steps);
            weighed_ = !known_->workOut(cells_, analyst_, share);
            budget_.spend(steps - share.left());
        }
        return *weighed_;
    }

    JudgedDig judge(Cell cell) {
        using solver::CellState;
        JudgedDig dig{.cell = cell, .exploded = state_.board.ground[cell] == Ground::Mine};
        const solver::Knowledge& knowledge = known_->knowledge;
        if (!anyOpen_) {
            dig.verdict = DigVerdict::Opening;
            dig.chance = knowledge.minesLeft() / static_cast<double>(knowledge.unknownCells());
            return dig;
        }
        known_->deduce();
        const solver::CellIndex index = knowledge.lattice().indexOf(cell);
        if (knowledge.status(index) == CellState::Unknown && !weigh()) {
            return dig;
        }
        if (const CellState status = knowledge.status(index); status != CellState::Unknown) {
            dig.verdict = status == CellState::Safe ? DigVerdict::Certain : DigVerdict::Blunder;
            dig.chance = status == CellState::Safe ? 0 : 1;
        } else {
            dig.verdict =
                known_->safe.size() > safeDug_ ? DigVerdict::Needless : DigVerdict::Forced;
            dig.chance = known_->chances[index];
            dig.safer = saferThan(dig);
        }
        return dig;
    }

    std::optional<std::pair<Cell, double>> saferThan(const JudgedDig& guess) const {
        constexpr double leastDifference = 0.01;
        const solver::Knowledge& knowledge = known_->knowledge;
        const bool needless = guess.verdict == DigVerdict::Needless;
        std::optional<std::tuple<double, int, solver::CellIndex>> best;
        for (const solver::CellIndex index : needless ? known_->safe : known_->uncertain) {
            const Cell cell = knowledge.lattice().cellOf(index);
            const std::tuple rank(needless ? 0 : known_->chances[index],
                                  std::abs(cell.x - guess.cell.x) + std::abs(cell.y - guess.cell.y),
                                  index);
            if (knowledge.status(index) != solver::CellState::Open && (!best || rank < *best)) {
                best = rank;
            }
        }
        if (!best || (!needless && std::get<0>(*best) > *guess.chance - leastDifference)) {
            return std::nullopt;
        }
        return std::pair(knowledge.lattice().cellOf(std::get<2>(*best)), std::get<0>(*best));
    }

    State state_;
    Budget& budget_;
    Trail trail_;
    std::vector<Made> made_;
    std::size_t madeInForce_ = 0;
    std::int64_t cellsUndone_ = 0;

    solver::Analyst analyst_;
    /// Empty until it is needed, and again after an undo.
    std::optional<solver::Outlook> known_;
    std::vector<solver::CellIndex> cells_;
    /// How many of the cells that it has proved safe are open by now.
    std::size_t safeDug_ = 0;
    bool anyOpen_ = false;
    std::optional<bool> weighed_;
};

} // namespace

std::vector<JudgedDig> judgeDigs(State state, std::span<const TimedMove> moves, Budget& budget,
                                 int first) {
    DigJudge judge(std::move(state), budget);
    std::vector<JudgedDig> digs;
    for (int move = 0; move < std::ssize(moves) && !judge.tired(); ++move) {
        for (JudgedDig dig : judge.follow(moves[move].move, move >= first)) {
            dig.move = move;
            dig.chorded = moves[move].move.kind == MoveKind::Chord;
            digs.push_back(dig);
        }
    }
    return digs;
}

int solvedBbbv(const State& state) {
    // What is left is each opening that is not wholly open, and the cells that none of those opens.
    State rest(state.board, RuleSet::Modern);
    const auto isLeft = [&](Cell cell) {
        return state.board.ground[cell] == Ground::Safe && state.covers[cell] != Cover::Open &&
               rest.covers[cell] != Cover::Open;
    };
    int left = 0;
    for (const Cell cell : state.covers.cells()) {
        if (isLeft(cell) && state.numbers[cell] == 0) {
            apply(rest, {MoveKind::Dig, cell});
            ++left;
        }
    }
    for (const Cell cell : state.covers.cells()) {
        left += isLeft(cell) ? 1 : 0;
    }
    return std::max(measureBoard(state.board).bbbv - left, 0);
}

} // namespace flagday::sweeper
