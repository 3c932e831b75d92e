#include "ui/play/starter.h"

#include "ui/kit/picked_deal.h"
#include "ui/play/play_page.h"
#include "ui/play/rule_sheet.h"
#include "ui/wording/deal_errors.h"
#include "ui/wording/games.h"

#include <QCoreApplication>

namespace flagday::ui {
namespace {

struct Starter {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::Starter)
};

void showMatch(Context& context, std::unique_ptr<Match> match) {
    const GameId game = match->game();
    setLastGame(context.preferences, game);
    context.stage.open(new PlayPage(context, std::move(match)));
    teachOnce(context, game);
}

void startRecord(Context& context, catalog::Record record) {
    showMatch(context, Match::restore(context, storage::RoundId::createUuid(), std::move(record)));
}

std::unique_ptr<Match> loadMatch(Context& context, std::optional<storage::RoundId> id) {
    // The round may be the one on the screen, whose clock is saved when it stops.
    context.stage.page()->setAttended(false);
    auto record = id ? context.store.rounds.load(*id) : std::nullopt;
    return record ? Match::restore(context, *id, *std::move(record)) : nullptr;
}

void dealAndStart(Context& context, const catalog::DealRequest& request) {
    // A board that waits for the first dig needs only a stand-in, which any layout can be.
    const bool pending = catalog::dealsAtFirstDig(request);
    catalog::DealRequest now = request;
    if (pending) {
        now.rules = RuleSet::Atari;
    }
    Random random(freshSeed());
    startRecord(context, {{*catalog::deal(now, std::nullopt, random)},
                          {Origin::Dealt, request.rules, request.deal},
                          {},
                          pending});
}

catalog::Record freshRecord(Context& context, const catalog::Puzzle& puzzle, Origin origin) {
    const storage::Familiarity known = context.store.layouts.familiarity(puzzle.board);
    const bool assisted = origin == Origin::Daily ? known.repeat() : known.assisted();
    const Terms terms{
        .origin = origin,
        .rules = PickedDeal(context.preferences, catalog::gameOf(puzzle.board)).request().rules,
        .repeat = known.repeat()};
    return {puzzle, terms, History{.assisted = assisted && origin != Origin::TestPlay}};
}

} // namespace

void startDeal(Context& context, const catalog::DealRequest& request) {
    if (const auto error = catalog::checkRequest(request)) {
        context.stage.tell(Starter::tr("That board cannot be dealt"), wording::describe(*error));
        return;
    }
    const std::shared_ptr<Match> unfinished =
        loadMatch(context, context.store.rounds.find(request));
    if (!unfinished || !unfinished->atStake()) {
        dealAndStart(context, request);
        return;
    }
    auto* prompt =
        new Prompt(Starter::tr("You have an unfinished game at this level"),
                   Starter::tr("Its clock stands at %1. Starting a new one counts it as lost.")
                       .arg(wording::clockTime(unfinished->record().history.elapsed)));
    prompt->setObjectName("unfinished");
    prompt->addAnswer(Starter::tr("Continue"),
                      [&context, id = unfinished->id()] { continueRound(context, id); });
    prompt->addAnswer(Starter::tr("New game"), [&context, unfinished, request] {
        unfinished->abandon();
        dealAndStart(context, request);
    });
    prompt->addCancel();
    context.stage.ask(prompt);
}

void startPuzzle(Context& context, const catalog::Puzzle& puzzle, Origin origin) {
    if (catalog::startGame(puzzle.board, RuleSet::Modern)->outcome() != Outcome::Open) {
        context.stage.tell(Starter::tr("There is nothing to play"),
                           Starter::tr("This board is won before the first move."));
        return;
    }
    if (origin != Origin::TestPlay) {
        if (auto unfinished = loadMatch(context, context.store.rounds.find(puzzle.board))) {
            showMatch(context, std::move(unfinished));
            return;
        }
    }
    startRecord(context, freshRecord(context, puzzle, origin));
}

void startAgain(Context& context, const Match& match) {
    if (match.dealPending()) {
        dealAndStart(context, match.request());
        return;
    }
    catalog::Record record = freshRecord(context, match.puzzle(), match.terms().origin);
    record.terms.rules = match.terms().rules;
    record.terms.deal = match.terms().deal;
    // The store may be out of order, but this board is known to have been seen.
    if (match.explored() || match.terms().repeat) {
        record.terms.repeat = true;
        record.history.assisted |= match.terms().origin == Origin::Dealt;
    }
    startRecord(context, std::move(record));
}

void assistRoundsOf(Context& context, const catalog::Board& board) {
    const QString layout = storage::layoutOf(board);
    storage::Rounds& rounds = context.store.rounds;
    for (const storage::SavedRound& saved : rounds.list()) {
        auto record = saved.size == catalog::sizeOf(board) ? rounds.load(saved.id) : std::nullopt;
        if (record && storage::layoutOf(record->puzzle.board) == layout) {
            record->history.assisted = true;
            rounds.save(saved.id, *record);
        }
    }
    for (PlayPage* page : context.stage.findChildren<PlayPage*>()) {
        Match& match = page->match();
        if (match.round().outcome() == Outcome::Open && match.terms().origin != Origin::TestPlay &&
            storage::layoutOf(match.puzzle().board) == layout) {
            match.markAssisted();
        }
    }
}

void continueRound(Context& context, const storage::RoundId& id) {
    if (auto match = loadMatch(context, id)) {
        showMatch(context, std::move(match));
        return;
    }
    context.stage.tell(Starter::tr("That game cannot be continued"),
                       Starter::tr("It was finished in another window, or its record is damaged."));
}

} // namespace flagday::ui
