#include "core/catalog/stars.h"

#include "core/play/round.h"

namespace flagday::catalog {
namespace {

struct Count {
    int moves = 0;
    bool won = false;
};

Count countOf(const Record& record) {
    Round round(startGame(record.puzzle.board, record.terms.rules));
    round.setPaused(false, {});
    int made = 0;
    for (const TimedMove& timed : record.history.moves) {
        const int before = round.game().tally().moves;
        round.play(timed.move, {});
        // A move that is redone was made only once.
        made += timed.move.kind < MoveKind::Undo ? round.game().tally().moves - before : 0;
    }
    const bool allShown = firstPicture(record.puzzle.board).tiles.count(round.game().veil()) == 0;
    return {allShown ? round.game().tally().moves : made, round.outcome() == Outcome::Won};
}

} // namespace

int countedMoves(const Record& record) {
    return countOf(record).moves;
}

int starsOf(const Record& record, std::optional<int> par) {
    const auto [moves, won] = countOf(record);
    if (!won || record.history.hinted) {
        return won ? 1 : 0;
    }
    if (!par || moves <= *par) {
        return mostStars;
    }
    return moves <= mostForTwoStars(*par) ? 2 : 1;
}

} // namespace flagday::catalog
