#include "core/catalog/stars.h"

#include "core/catalog/games.h"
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
        const Event event = round.play(timed.move, {});
        // A move that is redone was made only once.
        made += event == Event::Stepped || event == Event::Flipped || event == Event::Won ? 1 : 0;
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
    if (won && !infoOf(gameOf(record.puzzle.board)).ranksByMoves) {
        return record.settings.rules == RuleSet::Puzzle ? mistakesOf(record).stars() : 1;
    }
    if (!won || record.history.hints > 0) {
        return won ? 1 : 0;
    }
    if (!par || moves <= *par) {
        return mostStars;
    }
    return moves <= mostForTwoStars(*par) ? 2 : 1;
}

} // namespace flagday::catalog
