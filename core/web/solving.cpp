#include "core/web/solving.h"

#include "core/catalog/games.h"
#include "core/catalog/words/advice_words.h"
#include "core/play/round.h"
#include "core/web/page_words.h"

namespace flagday::web {
namespace {

Json stageOf(const catalog::Tip& tip, const Translations& words) {
    std::vector<Json> groups;
    groups.reserve(tip.groups.size());
    for (const catalog::Tip::Group& group : tip.groups) {
        groups.push_back(Json::object(
            {{"letter", std::string{letterOf(group.letter)}}, {"cells", group.cells}}));
    }
    std::vector<Json> path;
    for (const RouteStep& leg : tip.path) {
        path.emplace_back(std::vector{leg.from, leg.to});
    }
    return Json::object({{"text", words.sayWithLettersMarked(tip.words)},
                         {"spoken", words.say(tip.words) + ' ' + words.say(cellsOf(tip))},
                         {"evidence", tip.evidence},
                         {"good", tip.good},
                         {"bad", tip.bad},
                         {"maybeSafe", tip.maybeSafe},
                         {"maybeMines", tip.maybeMines},
                         {"groups", groups},
                         {"path", path},
                         {"chequered", tip.chequered}});
}

auto roundOf(const catalog::Record& record) {
    return Round::restore(catalog::startGame(record.puzzle.board, record.settings.rules),
                          record.history);
}

} // namespace

Json Solving::hint(const catalog::Record& record, const Translations& words) {
    const auto round = roundOf(record);
    if (!round) {
        return {};
    }
    turnTo(record.puzzle.board);
    std::vector<Json> stages;
    std::optional<catalog::Tip> last;
    for (const catalog::Tip& tip :
         hints_.advise({record.puzzle.board, record.settings.rules, round->movesThatMatter()})) {
        stages.push_back(stageOf(tip, words));
        last = tip;
    }
    // What is left of a path after each move along it.
    std::vector<Json> along;
    while (last && last->move && (last = restOfTip(*last, *last->move))) {
        along.push_back(stageOf(*last, words));
    }
    return Json::object({{"stages", stages}, {"along", along}});
}

Json Solving::par(const catalog::Board& board, const Translations& words) {
    const catalog::ParResult& found = parOf(board);
    return found ? words.say(shortWordsOfPar(found->moves)) : std::string();
}

Json Solving::ending(const catalog::Record& record, const Translations& words) {
    const auto round = roundOf(record);
    if (!round) {
        return {};
    }
    const bool won = round->outcome() == Outcome::Won;
    const catalog::ParResult& found = parOf(record.puzzle.board);
    const bool byMistakes = won && record.settings.rules == RuleSet::Puzzle &&
                            !catalog::infoOf(catalog::gameOf(record.puzzle.board)).ranksByMoves;
    return Json::object(
        {{"stars", catalog::starsOf(record, found)},
         {"sentence",
          words.say(byMistakes ? Sentences{catalog::wordsOf(catalog::mistakesOf(record))}
                               : catalog::compareWithPar(found, record, won))}});
}

void Solving::turnTo(const catalog::Board& board) {
    if (board_ != board) {
        *this = {};
        board_ = board;
    }
}

const catalog::ParResult& Solving::parOf(const catalog::Board& board) {
    turnTo(board);
    return par_ ? *par_ : par_.emplace(catalog::parOf(board));
}

} // namespace flagday::web
