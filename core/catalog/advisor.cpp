#include "core/catalog/advisor.h"

#include "core/catalog/game_entry.h"

namespace flagday::catalog {

std::vector<Tip> Advisor::advise(const Situation& situation, const TaskControl& control) {
    return entryOf(gameOf(situation.board)).advise(situation, plan_, control);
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
