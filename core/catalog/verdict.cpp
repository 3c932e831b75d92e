#include "core/catalog/verdict.h"

#include "core/catalog/game_entry.h"

namespace flagday::catalog {

namespace {

using edit::Draft;
using edit::Ink;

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

Result<Proposal, NoProposal> propose(decltype(&GameEntry::madeFair) change, GameId game,
                                     const Draft& draft, const TaskControl& control) {
    if (!lacksOnlyAStart(game, draft)) {
        return NoProposal::NothingToWorkOn;
    }
    auto changed = (entryOf(game).*change)(draft, control);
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
    return entryOf(game).judge(puzzle->board, care, control);
}

std::optional<Grade> gradeOf(const Board& board, const TaskControl& control) {
    const GameId game = gameOf(board);
    if (!kitOf(game).hasClues()) {
        return std::nullopt;
    }
    const auto path = entryOf(game).judge(board, Care::Thorough, control).path;
    return path ? path->grade() : std::nullopt;
}

Result<Proposal, NoProposal> makeFair(GameId game, const Draft& draft, const TaskControl& control) {
    return propose(&GameEntry::madeFair, game, draft, control);
}

Result<Proposal, NoProposal> findStart(GameId game, const Draft& draft,
                                       const TaskControl& control) {
    return propose(&GameEntry::withFairStart, game, draft, control);
}

} // namespace flagday::catalog
