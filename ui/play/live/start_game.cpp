#include "ui/play/live/start_game.h"

#include "core/storage/scores/rounds.h"
#include "core/storage/scores/seen_boards.h"
#include "ui/board/rule_sheet.h"
#include "ui/games/pack_progress.h"
#include "ui/games/picked_deal.h"
#include "ui/play/live/play_page.h"
#include "ui/wording/errors/deal_errors.h"
#include "ui/wording/games.h"

#include <QCoreApplication>

namespace flagday::ui {
namespace {

struct Starter {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::Starter)
};

/// Shows the rules before the first game of its kind, unless that is a lesson.
void teachOnce(Context& context, const GameSession& session) {
    const GameId game = session.game();
    const RuleSet rules = session.settings().rules;
    if (wasTaught(context.preferences, game)) {
        return;
    }
    setTaught(context.preferences, game);
    const PackProgress pack = context.navigator.progressIn(game);
    if (pack.nextLesson && pack.nextLesson->board == session.puzzle().board) {
        return;
    }
    auto* prompt =
        new Prompt(Starter::tr("How to play %1").arg(wording::wordsOf(game).name()), {}, 36);
    prompt->setObjectName("firstLesson");
    prompt->body()->addLayout(makeRuleSheet(game, context.preferences.look()));
    const Device used = context.stage.device();
    const std::vector desk{Device::Mouse, Device::Keyboard};
    for (const Device device : std::ranges::count(desk, used) > 0 ? desk : std::vector{used}) {
        prompt->body()->addWidget(makeParagraph(
            wording::joined(controlHints(context, game, rules, device)), TextStyle::Quiet));
    }
    QStringList spoken;
    for (const wording::RuleLine& rule : wording::wordsOf(game).rules()) {
        spoken << rule.text;
    }
    prompt->setAccessibleDescription(spoken.join(' '));
    // A player who opened a particular board is not offered the lessons in its place.
    if (pack.nextLesson && session.settings().origin == Origin::Dealt) {
        prompt->addAnswer(Starter::tr("Start with the lessons"),
                          [&context, lesson = *pack.nextLesson] { startPuzzle(context, lesson); });
    }
    prompt->addAnswer(Starter::tr("Play"));
    context.stage.ask(prompt);
}

void showSession(Context& context, std::unique_ptr<GameSession> session) {
    setLastGame(context.preferences, session->game());
    const bool mayTeach = session->isPuzzle() && session->settings().origin == Origin::Designed &&
                          !session->puzzle().note.empty();
    const auto lesson =
        mayTeach ? context.navigator.lessonOn(session->puzzle().board) : std::nullopt;
    auto* page = new PlayPage(context, std::move(session), lesson);
    const QPointer<GameSession> shown = &page->session();
    context.stage.open(page);
    if (shown) {
        teachOnce(context, *shown);
    }
}

void startRecord(Context& context, catalog::Record record, storage::Exposures before = {}) {
    showSession(context, GameSession::restore(context, storage::RoundId::createUuid(),
                                              std::move(record), before));
}

std::unique_ptr<GameSession> loadSession(Context& context, std::optional<storage::RoundId> id) {
    // The round may be the one on the screen, whose clock is saved when it stops.
    context.stage.page()->setInForeground(false);
    auto record = id ? context.store.rounds.load(*id) : std::nullopt;
    return record ? GameSession::restore(context, *id, *std::move(record)) : nullptr;
}

void askAboutUnfinished(Context& context, const std::shared_ptr<GameSession>& unfinished,
                        const std::function<void()>& start) {
    auto* prompt =
        new Prompt(Starter::tr("You have an unfinished game of %1")
                       .arg(wording::shapeName(unfinished->puzzle().board)),
                   Starter::tr("Its clock stands at %1. Starting a new one counts it as lost.")
                       .arg(wording::clockTime(unfinished->record().history.elapsed)));
    prompt->setObjectName("unfinished");
    prompt->addAnswer(Starter::tr("Continue"),
                      [&context, id = unfinished->id()] { continueRound(context, id); });
    prompt->addAnswer(Starter::tr("New game"), [unfinished, start] {
        unfinished->abandon();
        start();
    });
    prompt->addCancel();
    context.stage.ask(prompt);
}

void dealAndStart(Context& context, const catalog::DealRequest& request) {
    // A board that waits for the first dig needs only a stand-in, which any layout can be.
    const bool pending = catalog::dealsAtFirstDig(request);
    catalog::DealRequest now = request;
    if (pending) {
        now.rules = RuleSet::Atari;
    }
    Random random(context.seeds.next());
    startRecord(context, {{*catalog::deal(now, std::nullopt, random)},
                          {Origin::Dealt, request.rules, request.deal},
                          {},
                          pending});
}

} // namespace

void startDeal(Context& context, const catalog::DealRequest& request) {
    if (const auto error = catalog::checkRequest(request)) {
        context.stage.tell(Starter::tr("That board cannot be dealt"), wording::describe(*error));
        return;
    }
    const std::shared_ptr<GameSession> unfinished =
        loadSession(context, context.store.rounds.find(request));
    if (!unfinished || !unfinished->lossIfAbandoned()) {
        dealAndStart(context, request);
        return;
    }
    // From one game straight into another, as with F2, only real progress is worth a question.
    if (context.stage.page()->subject().live && !unfinished->hasRealProgress() &&
        !isErrorProne(context.stage.device())) {
        unfinished->abandon();
        dealAndStart(context, request);
        return;
    }
    askAboutUnfinished(context, unfinished,
                       [&context, request] { dealAndStart(context, request); });
}

void startPuzzle(Context& context, const catalog::Puzzle& puzzle, Origin origin, bool asRace) {
    if (catalog::startGame(puzzle.board, RuleSet::Modern)->outcome() != Outcome::Open) {
        context.stage.tell(Starter::tr("There is nothing to play"),
                           Starter::tr("This board is won before the first move."));
        return;
    }
    if (origin != Origin::TestPlay) {
        if (auto unfinished = loadSession(context, context.store.rounds.find(puzzle.board))) {
            showSession(context, std::move(unfinished));
            return;
        }
    }
    const RuleSet picked =
        PickedDeal(context.preferences, catalog::gameOf(puzzle.board)).request().rules;
    startRecord(
        context,
        {puzzle, {origin, asRace ? picked : catalog::rulesFor(puzzle.board, origin, picked)}},
        context.store.seenBoards.boardHistory(puzzle.board).met);
}

void startAgain(Context& context, const GameSession& session) {
    if (session.dealPending()) {
        dealAndStart(context, session.request());
        return;
    }
    const RoundSettings& settings = session.settings();
    // The store may have failed to save, so what this game knows of the layout is added.
    startRecord(context, {session.puzzle(), {settings.origin, settings.rules, settings.deal}},
                context.store.seenBoards.boardHistory(session.puzzle().board).met |
                    session.exposures());
}

void playOn(Context& context, const catalog::Record& record) {
    const auto start = [&context, record] {
        auto session = GameSession::restore(context, storage::RoundId::createUuid(), record);
        session ? showSession(context, std::move(session))
                : context.stage.notify(Starter::tr("That game cannot be continued"));
    };
    // It would take the place of an unfinished round of its level or board.
    const std::shared_ptr<GameSession> unfinished =
        loadSession(context, context.store.rounds.rivalOf(record));
    if (unfinished && unfinished->lossIfAbandoned()) {
        askAboutUnfinished(context, unfinished, start);
    } else {
        start();
    }
}

void continueRound(Context& context, const storage::RoundId& id) {
    if (auto session = loadSession(context, id)) {
        showSession(context, std::move(session));
        return;
    }
    context.stage.tell(Starter::tr("That game cannot be continued"),
                       Starter::tr("Its record is missing or damaged."));
}

} // namespace flagday::ui
