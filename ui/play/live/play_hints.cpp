#include "ui/play/live/play_hints.h"

#include "ui/games/game_view.h"
#include "ui/kit/commands/command_ids.h"
#include "ui/play/commands.h"
#include "ui/wording/advice.h"

namespace flagday::ui {
namespace {

/// This is slow enough to follow.
constexpr Millis shownMoveTime{350};

} // namespace

PlayHints::PlayHints(Context& context, GameSession& session, Page& page,
                     const std::function<bool()>& available)
    : HintSession(context, page, [this] { return question(); }), session_(session),
      nextShownMove_(context.time, [this] { session_.play(*lastTip()->move); }) {
    const auto askForHint = [this] {
        stopShowing();
        // That the first dig is safe is a rule, and no help.
        if (!session_.dealPending()) {
            session_.noteAdvice();
        }
        hint();
    };
    page.offer(command::hint, {askForHint, available});
    page.offer(command::showMe,
               {[this] { toggleShowing(); }, available, [this] { return showing_; }});
    if (viewOf(session.game()).hasVerb(command::odds)) {
        page.offer(command::odds,
                   {[this] { toggleOdds(); },
                    [this, available] { return available() && !session_.dealPending(); },
                    [this] { return oddsOn(); }});
    }
    connect(&session, &GameSession::moved, this, &PlayHints::followMove);
    // A hint tells of the board, so a pause hides both.
    connect(&session, &GameSession::changed, this, [this] {
        if (session_.round().paused()) {
            stopShowing();
        }
        setHidden(session_.round().paused());
    });
}

void PlayHints::stopShowing() {
    if (std::exchange(showing_, false)) {
        nextShownMove_.cancel();
        stopAsking();
    }
}

HintSession::Question PlayHints::question() {
    const bool over = session_.round().outcome() != Outcome::Open;
    const auto tips = [plan = plan_, snapshot = session_.snapshot()](const TaskControl& control) {
        const std::scoped_lock onlySearch(plan->inUse);
        catalog::HintSolver solver = plan->solver;
        std::vector<catalog::Tip> found = solver.advise(snapshot, control);
        if (!control.stop.stop_requested()) {
            plan->solver = std::move(solver);
        }
        return found;
    };
    return {tips, [over, snapshot = session_.snapshot()](const TaskControl& control) {
                return over ? Grid<double>() : catalog::oddsOf(snapshot, control);
            }};
}

void PlayHints::takeTips(std::vector<catalog::Tip> tips) {
    showing_ = showing_ && tips.back().move;
    if (showing_) {
        tips.erase(tips.begin(), tips.end() - 1);
        nextShownMove_.setIn(shownMoveTime);
    }
    HintSession::takeTips(std::move(tips));
}

void PlayHints::tellStep(const catalog::Tip& tip, const QString& words) {
    say(showing_ ? wording::purposeOf(tip) : words);
    // A cursor moves to the hint, or the next dig would fall wherever it was left. A figure stays.
    const std::vector<Cell>& focus = tip.good.empty() ? tip.evidence : tip.good;
    const bool hasCursor = session_.picture().pointer != Pointer::Player;
    if (hasCursor && !focus.empty()) {
        session_.moveCursor(tip.move ? tip.move->cell : focus.front());
    }
    emit context().events.announced(hasCursor ? this->words() + ' ' + wording::cellsOf(tip)
                                              : this->words());
    context().stage.refresh();
}

void PlayHints::toggleShowing() {
    if (showing_) {
        stopShowing();
    } else {
        session_.noteAdvice();
        showing_ = true;
        ask();
    }
}

void PlayHints::toggleOdds() {
    stopShowing();
    session_.noteAdvice();
    setOdds(!oddsOn());
    reconsider();
    explainOdds();
    emit context().events.announced(oddsOn() ? words() : tr("The odds are off."));
}

void PlayHints::explainOdds() {
    if (oddsOn() && session_.round().outcome() == Outcome::Open) {
        say(tr(
            "Each hidden tile shows its exact chance of a mine, in per cent. Flags are ignored."));
    }
}

void PlayHints::followMove(Move move) {
    const bool playing = session_.round().outcome() == Outcome::Open;
    showing_ = showing_ && playing;
    nextShownMove_.cancel();
    if (auto rest =
            playing && lastTip() != nullptr ? catalog::restOfTip(*lastTip(), move) : std::nullopt) {
        takeTips({*std::move(rest)});
        return;
    }
    const QString before = words();
    reconsider();
    explainOdds();
    if (showing_) {
        say(before);
        ask();
    }
}

} // namespace flagday::ui
