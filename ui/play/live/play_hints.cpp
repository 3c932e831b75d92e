#include "ui/play/live/play_hints.h"

#include "core/rwb/hints/hint_words.h"
#include "ui/games/game_view.h"
#include "ui/kit/commands/command_ids.h"
#include "ui/play/commands.h"
#include "ui/play/hint_overlay.h"
#include "ui/wording/advice.h"
#include "ui/wording/phrases.h"

namespace flagday::ui {
namespace {

/// This is slow enough to follow.
constexpr Millis shownMoveTime{350};

} // namespace

PlayHints::PlayHints(Context& context, GameSession& session, Page& page,
                     const std::function<bool()>& available, Lesson lesson)
    : HintSession(context, page, [this] { return question(); }), session_(session),
      lesson_(std::move(lesson)),
      nextShownMove_(context.time, [this] { session_.play(*lastTip()->move); }) {
    const auto askForHint = [this] {
        stopShowing();
        // That the first dig is safe is a rule, and no help. Nor is a puzzle's start, which is
        // marked.
        const bool atStart = session_.isPuzzle() && session_.picture().tiles.count(Tile::Start) > 0;
        if (isIdle() && !session_.dealPending() && !atStart && !guiding()) {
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
    if (guiding()) {
        ask();
    }
}

Overlay PlayHints::overlayFor(const Picture& picture) const {
    Overlay shown = overlay();
    if (const Lesson::Step* step = lesson_.stepFor(picture); step != nullptr && !hinting()) {
        shown = overlayOf(step->marks);
        shown.surrounded = lesson_.basic ? step->marks.evidence : std::vector<Cell>();
    }
    shown.chequered =
        shown.chequered || (lesson_.chequered && picture.header.status == Status::Playing);
    return shown;
}

bool PlayHints::guiding() const {
    const Game& game = session_.round().game();
    return lesson_.guide != Lesson::Guide::Never && game.outcome() == Outcome::Open &&
           (lesson_.guide == Lesson::Guide::Always ||
            game.picture({}).tiles.count(game.coverTile()) == 0);
}

void PlayHints::stopShowing() {
    if (std::exchange(showing_, false)) {
        nextShownMove_.cancel();
        // Only the last line of its proof was kept, which would be no hint to go on from.
        reconsider();
    }
}

HintSession::Question PlayHints::question() {
    const bool over = session_.round().outcome() != Outcome::Open;
    catalog::GameSnapshot snapshot = session_.snapshot();
    snapshot.asked = lesson_.asked;
    const auto tips = [plan = plan_, snapshot](const TaskControl& control) {
        const std::scoped_lock onlySearch(plan->inUse);
        catalog::HintSolver solver = plan->solver;
        std::vector<catalog::Tip> found = solver.advise(snapshot, control);
        if (!control.stop.stop_requested()) {
            plan->solver = std::move(solver);
        }
        return found;
    };
    return {tips, [over, snapshot](const TaskControl& control) {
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
    say(showing_ && tip.walk ? wording::describe({purposeOf(tip.walk->passage)}) : words);
    // A cursor goes to the answer, or the next dig would fall wherever it was left. A figure stays.
    const bool hasCursor = session_.picture().pointer != Pointer::Player;
    if (hasCursor && !hasNextStep() && (tip.move || !tip.evidence.empty())) {
        session_.moveCursor(tip.move ? tip.move->cell : tip.evidence.front());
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
    if (!oddsOn()) {
        session_.noteAdvice();
    }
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
    if (playing && outlasts(move)) {
        return;
    }
    // Help that stays on is a hint for each dig.
    if (playing && (showing_ || oddsOn()) &&
        (move.kind == MoveKind::Dig || move.kind == MoveKind::Chord)) {
        session_.noteAdvice();
    }
    if (auto rest =
            playing && lastTip() != nullptr ? catalog::restOfTip(*lastTip(), move) : std::nullopt) {
        takeTips({*std::move(rest)});
        return;
    }
    const QString before = words();
    reconsider();
    explainOdds();
    if (showing_ || guiding()) {
        say(before);
        ask();
    }
}

/// A proof stays while the player pencils, and while they flag the mines that it finds.
bool PlayHints::outlasts(Move move) const {
    if (lastTip() == nullptr || showing_) {
        return false;
    }
    const auto findsIt = [&](const catalog::Tip& tip) {
        return std::ranges::count(tip.bad, move.cell) > 0;
    };
    const auto isFlagged = [tiles = session_.picture().tiles](Cell cell) {
        return tiles[cell] == Tile::Flag;
    };
    const bool finished = lastTip()->good.empty() && std::ranges::all_of(lastTip()->bad, isFlagged);
    return isPencil(move.kind) || (move.kind == MoveKind::Unmark && session_.pencilling()) ||
           (move.kind == MoveKind::Flag && std::ranges::any_of(tips(), findsIt) && !finished);
}

} // namespace flagday::ui
