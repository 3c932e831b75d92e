#include "core/catalog/review.h"
#include "core/play/moves_in_force.h"
#include "core/rwb/game.h"
#include "core/rwb/solver/solver.h"

#include <deque>

namespace flagday::catalog {

/// A move is faulted only on proof, and on what the player could see: every square was shown, and
/// the shortest win after it is known. Proofs grow dearer towards the start, so it works backwards.
void addToReview(Review& review, const rwb::Board& board, const Record& record,
                 const TaskControl& control) {
    constexpr std::size_t mostJudged = 300;
    constexpr int mostUnproven = 8;
    struct Turn {
        int move;
        rwb::Board before;
    };
    std::deque<Turn> turns;
    rwb::State state{board};
    for (const int move : indexesInForce(record.history.moves)) {
        Turn turn{move, state.board};
        rwb::play(state, record.history.moves[move].move);
        if (rwb::isFullyShown(turn.before) && turn.before != state.board) {
            turns.push_back(std::move(turn));
        }
        if (turns.size() > mostJudged) {
            turns.pop_front();
        }
    }
    const auto solved = [&](const rwb::Board& position) {
        Budget budget(rwb::quickSolveSteps, control);
        return rwb::solve(position, budget);
    };
    auto after = turns.empty() ? std::nullopt : solved(state.board);
    for (int unproven = 0; after && !turns.empty() && unproven < mostUnproven; turns.pop_back()) {
        auto before = solved(turns.back().before);
        if (const int lost = before ? after->par + 1 - before->par : 0;
            after->shortest && lost > 0) {
            review.remarks.push_back({turns.back().move, Remark::Detour{lost}});
        }
        unproven += after->shortest ? 0 : 1;
        after = std::move(before);
    }
}

} // namespace flagday::catalog
