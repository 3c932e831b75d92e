#include "core/catalog/advisor.h"

#include "core/rwb/game.h"
#include "core/sweeper/rules.h"
#include "core/sweeper/solver/odds.h"

namespace flagday::catalog {
namespace {

Tip tipFor(const rwb::Hint& hint) {
    Tip tip{hint};
    if (const auto* next = std::get_if<rwb::NextMove>(&hint)) {
        const bool flip = next->move == rwb::Move::Flip;
        (flip ? tip.evidence : tip.good).push_back(next->target);
        tip.move = flip ? Move{MoveKind::Flip} : Move{MoveKind::Try, next->target};
    }
    return tip;
}

Tip tipFor(const sweeper::Inference& step) {
    Tip tip{step, {}, step.safe, step.mines};
    for (const sweeper::Inference::Number& number : step.numbers) {
        tip.evidence.push_back(number.cell);
    }
    tip.bad.insert(tip.bad.end(), step.knownMines.begin(), step.knownMines.end());
    return tip;
}

sweeper::State stateOf(const Situation& situation) {
    sweeper::State state(std::get<sweeper::Board>(situation.board), situation.rules);
    for (const Move move : situation.moves) {
        apply(state, move);
    }
    return state;
}

Move digOrUnflag(const sweeper::State& state, Cell cell) {
    return {state.covers[cell] == sweeper::Cover::Flag ? MoveKind::Unmark : MoveKind::Dig, cell};
}

std::vector<Tip> adviseSweeper(const Situation& situation, const TaskControl& control) {
    const sweeper::State state = stateOf(situation);
    if (situation.dealPending) {
        const Size size = state.covers.size();
        return {{.reason = Tip::Opening::Anywhere,
                 .move = digOrUnflag(state, {size.width / 2, size.height / 2})}};
    }
    if (const auto start = state.board.start; start && !state.dug()) {
        return {{Tip::Opening::AtStart, {}, {*start}, {}, digOrUnflag(state, *start)}};
    }
    std::vector<Cell> flags;
    for (const Cell cell : state.covers.cells()) {
        if (state.covers[cell] == sweeper::Cover::Flag) {
            flags.push_back(cell);
        }
    }
    Budget budget(sweeper::oddsSteps, control);
    const auto hint = sweeper::findHint(positionOf(state), flags, budget);
    if (!hint) {
        return {{hint.error()}};
    }
    if (!hint->dig) {
        return {{Tip::Conclusion{*hint}}};
    }
    std::vector<Tip> tips;
    for (const sweeper::Inference& step : hint->steps) {
        tips.push_back(tipFor(step));
    }
    tips.back().reason = Tip::Conclusion{*hint};
    if (hint->steps.back().kind == sweeper::Inference::Kind::Guess) {
        tips.back().evidence = {*hint->dig};
    } else {
        tips.back().move = digOrUnflag(state, *hint->dig);
    }
    return tips;
}

} // namespace

std::vector<Tip> Advisor::advise(const Situation& situation, const TaskControl& control) {
    const auto* first = std::get_if<rwb::Board>(&situation.board);
    if (first == nullptr) {
        return adviseSweeper(situation, control);
    }
    rwb::State state{*first};
    for (const Move move : situation.moves) {
        rwb::play(state, move);
    }
    Budget budget(rwb::fullSolveSteps, control);
    return {tipFor(guide_.hint(state.board, budget))};
}

Result<Grid<double>, sweeper::Failure> oddsOf(const Situation& situation,
                                              const TaskControl& control) {
    const sweeper::Position position = positionOf(stateOf(situation));
    Budget budget(sweeper::oddsSteps, control);
    auto odds = sweeper::exactOdds(position, budget);
    if (odds) {
        for (const Cell cell : position.clues.cells()) {
            if (position.clues[cell] != sweeper::hiddenClue) {
                (*odds)[cell] = -1;
            }
        }
    }
    return odds;
}

std::optional<Par> parOf(const Board& board, const TaskControl& control) {
    Budget budget(rwb::fullSolveSteps, control);
    const auto solution = rwb::solve(std::get<rwb::Board>(board), budget);
    return solution ? std::optional(Par{solution->par, solution->shortest}) : std::nullopt;
}

} // namespace flagday::catalog
