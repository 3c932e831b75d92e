#include "core/catalog/entries/sweeper_drafts.h"

#include "core/sweeper/picture.h"
#include "core/sweeper/rules.h"
#include "core/sweeper/solver/design/make_fair.h"
#include "core/sweeper/solver/design/mend_symmetric.h"

namespace flagday::catalog {

edit::Draft sweeperDraftOf(const sweeper::Board& board) {
    using enum edit::Ink;
    const auto spotOf = [](sweeper::Ground ground) {
        return edit::Spot{ground == sweeper::Ground::Safe   ? Blank
                          : ground == sweeper::Ground::Mine ? Filled
                                                            : Hole};
    };
    edit::Draft draft{board.ground.converted(spotOf), board.start};
    for (const Cell clue : board.clues) {
        draft.spots[clue].ink = Clue;
    }
    return draft;
}

sweeper::Board sweeperLayoutOf(const edit::Draft& draft) {
    sweeper::Board board{Grid<sweeper::Ground>(draft.size()), draft.start};
    for (const Cell cell : draft.spots.cells()) {
        switch (draft.spots[cell].ink) {
        case edit::Ink::Filled: board.ground[cell] = sweeper::Ground::Mine; break;
        case edit::Ink::Hole:
            board.ground[cell] = sweeper::Ground::Hole;
            board.start = board.start == cell ? std::nullopt : board.start;
            break;
        case edit::Ink::Clue: board.clues.push_back(cell); break;
        case edit::Ink::Blank: break;
        }
    }
    return board;
}

std::optional<DraftFault> faultOf(const sweeper::Board& board) {
    if (board.mines() == 0) {
        return DraftFault::NoMine;
    }
    if (board.safeCells() == 0) {
        return DraftFault::NoSafeCell;
    }
    if (board.start && !sweeper::hasSafeStart(board)) {
        return DraftFault::StartOnMine;
    }
    return sweeper::cluesOpenAll(board) ? std::optional(DraftFault::NothingToDig) : std::nullopt;
}

Picture draftPictureOf(const sweeper::Board& board, DraftView view) {
    const sweeper::State state(board, RuleSet::Modern);
    Picture picture = sweeper::pictureOf(state, {board.start.value_or(Cell{})});
    picture.pointer = Pointer::None;
    for (const Cell cell : board.ground.cells()) {
        if (view == DraftView::Layout && !state.isHole(cell)) {
            const bool mine = board.ground[cell] == sweeper::Ground::Mine;
            picture.tiles[cell] = mine ? Tile::Mine : static_cast<Tile>(state.numbers[cell]);
        }
    }
    if (board.start && view == DraftView::Layout) {
        picture.tiles[*board.start] = sweeper::hasSafeStart(board) ? Tile::Start : Tile::Exploded;
    }
    return picture;
}

Verdict verdictOn(const sweeper::Board& board, Effort effort, const TaskControl& control) {
    const std::int64_t steps = sweeper::verdictSteps / (effort == Effort::Quick ? 25 : 1);
    Verdict verdict{.game = GameId::Sweeper,
                    .finding = sweeper::canBegin(board) ? Finding::OverBudget : Finding::NeedsStart,
                    .boardStats = sweeper::measureBoard(board),
                    .mines = board.mines()};
    Budget budget(steps, control);
    sweeper::Verdict found = sweeper::judge(board, budget);
    if (found.noGuess == sweeper::NoGuess::Undecided) {
        return verdict;
    }
    verdict.finding =
        found.noGuess == sweeper::NoGuess::Yes ? Finding::NoGuess : Finding::NeedsGuess;
    verdict.cells = std::move(found.stuck);
    verdict.unreached = found.safeLeft;
    // It does the same work in another order, so it has the same allowance and some to spare.
    Budget tracing(2 * steps, {control.stop});
    verdict.path = sweeper::tracePath(board, tracing);
    return verdict;
}

std::optional<sweeper::Board> withMinesMoved(const edit::Draft& draft, const TaskControl& control) {
    // A mending that cannot keep the mine count tries until its steps run out, which on a small
    // board would be a long wait for nothing.
    constexpr std::int64_t stepsPerPair = 8000;
    const std::int64_t cells = draft.size().area();
    Budget budget(std::min(sweeper::verdictSteps, cells * cells * stepsPerPair), control);
    sweeper::Board board = sweeperLayoutOf(draft);
    const std::vector<edit::Symmetry> symmetries = edit::symmetriesOf(draft);
    if (symmetries.empty()) {
        const auto mending = sweeper::makeFair(board, budget);
        return mending && !faultOf(mending->board) ? std::optional(mending->board) : std::nullopt;
    }
    if (!sweeper::canBegin(board)) {
        Budget share = budget.share(4);
        board.start = sweeper::findStart(board, share).start;
    }
    return sweeper::mendSymmetric(
        board, [&](Cell cell) { return edit::imagesOf(cell, symmetries, draft.size()); }, budget);
}

} // namespace flagday::catalog
