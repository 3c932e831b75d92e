#include "core/catalog/stars.h"

#include "core/play/round.h"

namespace flagday::catalog {
namespace {

struct Count {
    int moves = 0;
    bool won = false;
};

Count countOf(const Record& record) {
    Round round(startGame(record.puzzle.board, record.settings.rules));
    round.setPaused(false, {});
    int made = 0;
    for (const TimedMove& timed : record.history.moves) {
        const int before = round.game().stats().moves;
        round.play(timed.move, {});
        // A move that is redone was made only once.
        made += isGameMove(timed.move.kind) ? round.game().stats().moves - before : 0;
    }
    const bool allShown =
        firstPicture(record.puzzle.board).tiles.count(round.game().coverTile()) == 0;
    return {allShown ? round.game().stats().moves : made, round.outcome() == Outcome::Won};
}

} // namespace

int countedMoves(const Record& record) {
    return countOf(record).moves;
}

int starsOf(const Record& record, const ParResult& par) {
    return starsOf(record, par ? std::optional(par->moves) : std::nullopt);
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
