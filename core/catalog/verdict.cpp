#include "core/catalog/verdict.h"

#include "core/catalog/entries/game_entry.h"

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
            proposal.cluesAdded += after.spots[cell].ink == Ink::Clue ? 1 : 0;
            proposal.cluesRemoved += before.spots[cell].ink == Ink::Clue ? 1 : 0;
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

Result<Proposal, NoProposal> proposeClues(GameId game, const Draft& draft, ClueRequest request,
                                          const TaskControl& control) {
    const auto puzzle = puzzleOf(game, draft);
    const bool allOpen = !puzzle && puzzle.error() == DraftFault::NothingToDig;
    if (!lacksOnlyAStart(game, draft) && (request.keepsClues || !allOpen)) {
        return NoProposal::NothingToWorkOn;
    }
    auto clued = entryOf(game).withClues(draft, request, control);
    if (!clued) {
        return NoProposal::NotFound;
    }
    Proposal proposal = proposalOf(draft, std::move(clued->draft));
    proposal.grade = clued->grade;
    proposal.wantedGrade = request.grade;
    proposal.maySpareMore = !clued->minimal;
    return proposal;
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

Verdict judge(GameId game, const Draft& draft, Effort effort, const TaskControl& control) {
    const auto puzzle = puzzleOf(game, draft);
    if (!puzzle) {
        return {.game = game, .fault = puzzle.error()};
    }
    return entryOf(game).judge(puzzle->board, effort, control);
}

Finding findingOn(const Board& board, const TaskControl& control) {
    return entryOf(gameOf(board)).findingOn(board, control);
}

std::optional<Grade> gradeOf(const Board& board, const TaskControl& control) {
    const GameId game = gameOf(board);
    if (!kitOf(game).hasClues()) {
        return std::nullopt;
    }
    const auto path = entryOf(game).judge(board, Effort::Thorough, control).path;
    return path ? path->grade() : std::nullopt;
}

Result<Proposal, NoProposal> makeFair(GameId game, const Draft& draft, const TaskControl& control,
                                      Remedy first) {
    for (const Remedy remedy : {Remedy::Start, Remedy::Clues}) {
        if (remedy < first || !kitOf(game).hasClues()) {
            continue;
        }
        const bool byStart = remedy == Remedy::Start;
        auto found = byStart ? findStart(game, draft, control)
                             : proposeClues(game, draft, {.keepsClues = true}, control);
        if (found) {
            found->next = found->draft == draft
                              ? std::nullopt
                              : std::optional(byStart ? Remedy::Clues : Remedy::Cells);
            return found;
        }
    }
    return propose(&GameEntry::madeFair, game, draft, control);
}

Result<Proposal, NoProposal> fewestClues(GameId game, const Draft& draft,
                                         std::optional<Grade> grade, const TaskControl& control) {
    return proposeClues(game, draft, {.grade = grade}, control);
}

Result<Proposal, NoProposal> otherClues(GameId game, const Draft& draft, std::optional<Grade> grade,
                                        std::span<const Draft> seen, const TaskControl& control) {
    auto found = proposeClues(game, draft, {.grade = grade, .seen = seen}, control);
    if (found && std::ranges::count(seen, found->draft.spots, &Draft::spots) > 0) {
        return NoProposal::NoOther;
    }
    return found;
}

Result<Proposal, NoProposal> findStart(GameId game, const Draft& draft,
                                       const TaskControl& control) {
    return propose(&GameEntry::withFairStart, game, draft, control);
}

} // namespace flagday::catalog
