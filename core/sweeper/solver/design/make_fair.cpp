#include "core/sweeper/solver/design/make_fair.h"

#include "core/sweeper/solver/design/repair.h"
#include "core/sweeper/solver/player.h"
#include "core/sweeper/solver/verdict.h"

namespace flagday::sweeper {
namespace {

constexpr int mendingTries = 48;
/// The share of what is left of the budget that one stage of a try may use.
constexpr int stagesPerBudget = 5;

Mending compare(const Board& original, Board mended) {
    Mending mending{std::move(mended)};
    for (const Cell cell : original.ground.cells()) {
        if (const Ground ground = mending.board.ground[cell]; ground != original.ground[cell]) {
            (ground == Ground::Mine ? mending.added : mending.removed).push_back(cell);
        }
    }
    return mending;
}

std::size_t changesIn(const Mending& mending) {
    return mending.added.size() + mending.removed.size();
}

/// Takes back the changes that later ones have made needless.
Board withoutNeedlessChanges(const Mending& mending, Budget& budget) {
    solver::Player player(mending.board);
    const auto takeBack = [&](std::initializer_list<Cell> cells) {
        const auto toggle = [&] {
            for (const Cell cell : cells) {
                player.toggle(player.lattice().indexOf(cell));
            }
        };
        if (!budget.spend(player.lattice().indices())) {
            return false;
        }
        toggle();
        player.begin(mending.board.start);
        if (player.play(budget) == solver::Ending::Cleared) {
            return true;
        }
        toggle();
        return false;
    };
    std::vector<Cell> added = mending.added;
    for (const Cell removed : mending.removed) {
        if (mending.added.empty()) {
            takeBack({removed});
        }
        const auto partner = std::ranges::find_if(added, [&](Cell cell) {
            return takeBack({removed, cell});
        });
        if (partner != added.end()) {
            added.erase(partner);
        }
    }
    return player.board(mending.board.start);
}

/// The smallest of several random repairs.
std::optional<Mending> mend(const Board& board, solver::RepairTerms terms, Budget& budget) {
    Random random(0);
    std::optional<Mending> best;
    const std::size_t fewestPossible = terms.keepCount ? 2 : 1;
    for (int tries = 0; tries < mendingTries && !(best && changesIn(*best) <= fewestPossible);
         ++tries) {
        const auto repaired = solver::repair(board, terms, random, budget);
        if (!repaired) {
            break;
        }
        if (repaired->mines() == 0 || cluesOpenAll(*repaired)) {
            continue;
        }
        if (Mending found = compare(board, *repaired);
            !best || changesIn(found) < changesIn(*best)) {
            best = std::move(found);
        }
    }
    return best;
}

} // namespace

std::optional<Mending> makeFair(const Board& board, Budget& budget) {
    Board started = board;
    if (!canBegin(board)) {
        Budget share = budget.share(stagesPerBudget);
        started.start = findStart(board, share).start;
    }
    if (!canBegin(started)) {
        return std::nullopt;
    }
    for (const solver::RepairTerms terms :
         {solver::RepairTerms{.sparing = true}, {.sparing = false}, {.keepCount = false}}) {
        Budget repairing = budget.share(stagesPerBudget);
        if (const auto mending = mend(started, terms, repairing)) {
            Budget trimming = budget.share(stagesPerBudget);
            const Board trimmed = withoutNeedlessChanges(*mending, trimming);
            return compare(board, cluesOpenAll(trimmed) ? mending->board : trimmed);
        }
    }
    return std::nullopt;
}

} // namespace flagday::sweeper
