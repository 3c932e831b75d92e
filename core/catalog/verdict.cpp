#include "core/catalog/verdict.h"

#include "core/catalog/games.h"
#include "core/rwb/solver/solver.h"
#include "core/rwb/solver/walk.h"
#include "core/sweeper/solver/make_fair.h"
#include "core/sweeper/solver/verdict.h"

namespace flagday::catalog {
namespace {

using edit::Draft;
using edit::Ink;

constexpr std::int64_t quickSweeperSteps = sweeper::verdictSteps / 25;
constexpr std::int64_t mendingStepsPerPair = 8000;

Verdict judgeBoard(const rwb::Board& board, Care care, const TaskControl& control) {
    Budget budget(care == Care::Quick ? rwb::quickSolveSteps : rwb::fullSolveSteps, control);
    if (const auto solution = rwb::solve(board, budget)) {
        return {.game = GameId::Rwb,
                .finding =
                    board.flip == rwb::FlipRule::All ? Finding::Winnable : Finding::Spoilable,
                .par = Par{solution->par, solution->shortest}};
    }
    const rwb::Imbalance imbalance = rwb::findImbalance(board).value();
    return {.game = GameId::Rwb,
            .finding = Finding::Impossible,
            .cells = imbalance.squares,
            .imbalance = imbalance};
}

Verdict judgeBoard(const sweeper::Board& board, Care care, const TaskControl& control) {
    Verdict verdict{.game = GameId::Sweeper,
                    .finding = board.start ? Finding::OverBudget : Finding::NeedsStart,
                    .effort = sweeper::measureEffort(board)};
    Budget budget(care == Care::Quick ? quickSweeperSteps : sweeper::verdictSteps, control);
    sweeper::Verdict own = sweeper::judge(board, budget);
    if (own.noGuess == sweeper::NoGuess::Yes) {
        verdict.finding = Finding::NoGuess;
    } else if (own.noGuess == sweeper::NoGuess::No) {
        verdict.finding = Finding::NeedsGuess;
        verdict.cells = std::move(own.stuck);
        verdict.unreached = own.safeLeft;
    }
    return verdict;
}

/// Whether a draft is playable, or would be with another start.
bool lacksOnlyAStart(GameId game, const Draft& draft) {
    const auto puzzle = puzzleOf(game, draft);
    if (!puzzle && puzzle.error() == DraftFault::NoStart) {
        return std::ranges::count(draft.spots, Ink::Filled, &edit::Spot::ink) > 0;
    }
    return puzzle || puzzle.error() == DraftFault::StartOnMine;
}

Proposal proposalOf(const Draft& before, Draft after) {
    Proposal proposal{.movesStart = after.start != before.start,
                      .changesFlipRule = after.onlyShownFlip != before.onlyShownFlip};
    for (const Cell cell : before.spots.cells()) {
        if (after.spots[cell].ink != before.spots[cell].ink) {
            proposal.changed.push_back(cell);
        }
    }
    proposal.draft = std::move(after);
    return proposal;
}

/// The draft with the start and the inks of a board. What lies under an RWB start is no part of it.
Draft withLayout(Draft draft, const Board& board) {
    const Draft layout = draftOf({board});
    draft.start = layout.start;
    for (const Cell cell : draft.spots.cells()) {
        if (cell != draft.start || gameOf(board) != GameId::Rwb) {
            draft.spots[cell].ink = layout.spots[cell].ink;
        }
    }
    return draft;
}

/// The start that leaves the least to mend: if it can be, on a blue square and near the old start.
Cell bestRwbStart(Draft draft) {
    const Cell old = draft.start.value_or(*blankDraft(draft.size()).start);
    const auto drawbacks = [&](Cell cell) {
        draft.start = cell;
        const rwb::Board board = rwbBoardOf(draft);
        const auto imbalance = rwb::findImbalance(board);
        return std::tuple(rwb::isWon(board), imbalance ? imbalance->changes : 0,
                          draft.spots[cell].ink, rwb::distance(cell, old), cell);
    };
    auto least = drawbacks(old);
    for (const Cell cell : draft.spots.cells()) {
        least = std::min(least, drawbacks(cell));
    }
    return std::get<Cell>(least);
}

Result<Draft, NoProposal> withRwbStart(Draft draft) {
    if (!draft.start || !rwb::isWinnable(rwbBoardOf(draft))) {
        draft.start = bestRwbStart(draft);
    }
    if (!rwb::isWinnable(rwbBoardOf(draft))) {
        return NoProposal::NoStartWillDo;
    }
    return draft;
}

Result<Draft, NoProposal> withSweeperStart(Draft draft, const TaskControl& control) {
    const sweeper::Board board = sweeperBoardOf(draft);
    Budget budget(sweeper::verdictSteps, control);
    if (sweeper::judge(board, budget).noGuess == sweeper::NoGuess::Yes) {
        return draft;
    }
    const sweeper::StartSearch search = sweeper::findStart(board, budget);
    if (search.noGuess != sweeper::NoGuess::Yes) {
        return search.noGuess == sweeper::NoGuess::No ? NoProposal::NoStartWillDo
                                                      : NoProposal::NotFound;
    }
    draft.start = search.start;
    return draft;
}

Result<Draft, NoProposal> fairRwb(Draft draft) {
    draft.onlyShownFlip = false;
    if (!draft.start) {
        draft.start = bestRwbStart(draft);
    }
    return withLayout(draft, rwb::makeFair(rwbBoardOf(draft)));
}

Result<Draft, NoProposal> fairSweeper(const Draft& draft, const TaskControl& control) {
    // A mending that cannot keep the mine count tries until its steps run out, which on a small
    // board would be a long wait for nothing.
    const std::int64_t cells = draft.size().area();
    Budget budget(std::min(sweeper::verdictSteps, cells * cells * mendingStepsPerPair), control);
    const auto mending = sweeper::makeFair(sweeperBoardOf(draft), budget);
    if (!mending) {
        return NoProposal::NotFound;
    }
    return withLayout(draft, mending->board);
}

template <class Change>
Result<Proposal, NoProposal> propose(GameId game, const Draft& draft, Change change) {
    if (!lacksOnlyAStart(game, draft)) {
        return NoProposal::NothingToWorkOn;
    }
    auto changed = change();
    if (!changed) {
        return changed.error();
    }
    return proposalOf(draft, *std::move(changed));
}

} // namespace

Fairness Verdict::fairness() const {
    switch (finding) {
    case Finding::Winnable:
    case Finding::NoGuess: return Fairness::Fair;
    case Finding::Spoilable:
    case Finding::Impossible:
    case Finding::NeedsGuess: return Fairness::Unfair;
    case Finding::NeedsStart:
    case Finding::OverBudget: return Fairness::Undecided;
    case Finding::Invalid: break;
    }
    return Fairness::Invalid;
}

Verdict judge(GameId game, const Draft& draft, Care care, const TaskControl& control) {
    const auto puzzle = puzzleOf(game, draft);
    if (!puzzle) {
        return {.game = game, .fault = puzzle.error()};
    }
    return std::visit([&](const auto& own) { return judgeBoard(own, care, control); },
                      puzzle->board);
}

Result<Proposal, NoProposal> makeFair(GameId game, const Draft& draft, const TaskControl& control) {
    return propose(game, draft, [&] {
        return game == GameId::Rwb ? fairRwb(draft) : fairSweeper(draft, control);
    });
}

Result<Proposal, NoProposal> findStart(GameId game, const Draft& draft,
                                       const TaskControl& control) {
    return propose(game, draft, [&] {
        return game == GameId::Rwb ? withRwbStart(draft) : withSweeperStart(draft, control);
    });
}

} // namespace flagday::catalog
