#include "core/catalog/advisor.h"

#include "core/catalog/game_entry.h"

namespace flagday::catalog {

std::vector<Tip> Advisor::advise(const Situation& situation, const TaskControl& control) {
    return entryOf(gameOf(situation.board)).advise(situation, plan_, control);
}

std::optional<Tip> restOfTip(Tip tip, Move played) {
    if (tip.path.size() < 2 || tip.move != played) {
        return std::nullopt;
    }
    auto& next = std::get<rwb::NextMoves>(std::get<rwb::Hint>(tip.reason));
    next.begun = true;
    next.passage.moves.erase(next.passage.moves.begin());
    next.path.erase(next.path.begin());
    if (next.movesLeft) {
        --*next.movesLeft;
    }
    tip.path = next.path;
    tip.move = moveOf(tip.path.front());
    tip.good = {tip.path.front().to};
    tip.evidence.clear();
    return tip;
}

Odds oddsOf(const Situation& situation, const TaskControl& control) {
    return entryOf(gameOf(situation.board)).odds(situation, control);
}

ParResult parOf(const Board& board, const TaskControl& control) {
    return entryOf(gameOf(board)).par(board, control);
}

Route routeOf(const Situation& situation) {
    return entryOf(gameOf(situation.board)).routeOf(situation);
}

} // namespace flagday::catalog
