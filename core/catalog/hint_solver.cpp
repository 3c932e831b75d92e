#include "core/catalog/hint_solver.h"

#include "core/catalog/entries/game_entry.h"
#include "core/rwb/hints/hint_words.h"

namespace flagday::catalog {

std::vector<Tip> HintSolver::advise(const GameSnapshot& snapshot, const TaskControl& control) {
    return entryOf(gameOf(snapshot.board)).advise(snapshot, plan_, control);
}

std::optional<Tip> restOfTip(Tip tip, Move played) {
    if (tip.path.size() < 2 || tip.move != played) {
        return std::nullopt;
    }
    rwb::NextMoves& next = tip.walk.value();
    next.begun = true;
    next.passage.moves.erase(next.passage.moves.begin());
    next.path.erase(next.path.begin());
    if (next.movesLeft) {
        --*next.movesLeft;
    }
    tip.words = rwb::wordsOf(next);
    tip.path = next.path;
    tip.move = moveOf(tip.path.front());
    tip.good = {tip.path.front().to};
    tip.evidence.clear();
    return tip;
}

Odds oddsOf(const GameSnapshot& snapshot, const TaskControl& control) {
    return entryOf(gameOf(snapshot.board)).odds(snapshot, control);
}

ParResult parOf(const Board& board, const TaskControl& control) {
    return entryOf(gameOf(board)).par(board, control);
}

Route routeOf(const GameSnapshot& snapshot) {
    return entryOf(gameOf(snapshot.board)).routeOf(snapshot);
}

} // namespace flagday::catalog
