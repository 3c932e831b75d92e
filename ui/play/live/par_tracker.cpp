#include "ui/play/live/par_tracker.h"

#include "core/catalog/drafts.h"
#include "core/catalog/stars.h"
#include "core/storage/scores/progress.h"
#include "core/storage/scores/rewards.h"
#include "ui/games/daily.h"
#include "ui/games/game_view.h"
#include "ui/wording/progress.h"

namespace flagday::ui {
namespace {

/// One at a time, so that a thread is left for the player.
void rateEach(Context& context, Job* job, std::vector<storage::UnratedWin> wins) {
    if (wins.empty()) {
        job->deleteLater();
        return;
    }
    const storage::UnratedWin win = wins.back();
    wins.pop_back();
    job->start(
        [record = win.record](const TaskControl& control) {
            return catalog::starsOf(record, catalog::parOf(record.puzzle.board, control));
        },
        [&context, job, win, wins](int stars) {
            context.store.progress.rate(win, stars);
            emit context.events.starsGiven();
            rateEach(context, job, wins);
        });
}

} // namespace

ParTracker::ParTracker(Context& context, const GameSession& session, QObject* parent)
    : QObject(parent), context_(context), session_(session),
      onlyShownFlip_(catalog::draftOf(session.puzzle()).onlyShownFlip) {
    connect(&session, &GameSession::ended, this, &ParTracker::creditWin);
    const QDate today = context.time.today();
    for (const catalog::DailyLength length :
         {catalog::DailyLength::Short, catalog::DailyLength::Long}) {
        if (session.settings().origin == Origin::Daily &&
            session.puzzle().board == dailyPuzzle(session.game(), today, length).board) {
            context.store.progress.noteDailyBegun(session.puzzle().board, today);
        }
    }
    if (!viewOf(session.game()).hasPar() && session.isPuzzle()) {
        par_ = catalog::NoPar::NotByMoves;
    } else if (viewOf(session.game()).hasPar()) {
        job_.start([board = session.puzzle().board](
                       const TaskControl& control) { return catalog::parOf(board, control); },
                   [this](const catalog::ParResult& par) {
                       par_ = par;
                       emit parKnown();
                   });
    }
}

std::optional<int> ParTracker::parToShow() const {
    if (!par_ || !*par_) {
        return std::nullopt;
    }
    const catalog::Par& par = **par_;
    const bool secret = onlyShownFlip_ && par.kind == catalog::Par::Kind::Blind &&
                        session_.round().outcome() == Outcome::Open;
    return secret ? std::nullopt : std::optional(par.moves);
}

std::optional<int> ParTracker::stars() const {
    return par_ ? std::optional(catalog::starsOf(session_.record(), *par_)) : std::nullopt;
}

void ParTracker::creditWin() {
    const Origin origin = session_.settings().origin;
    if (session_.round().outcome() != Outcome::Won || !storage::earnsStars(origin)) {
        return;
    }
    storage::Progress& progress = context_.store.progress;
    if (origin == Origin::Daily) {
        const auto streak =
            storage::creditStreak(progress, session_.puzzle().board, context_.time.today());
        streakNews_ = !streak
                          ? tr("It was begun after its day, so it does not count for the streak.")
                      : *streak > 0 ? wording::streakName(*streak)
                                    : QString();
    }
    // The page, and this job with it, may be gone before par is known.
    if ((par_ || job_.running()) && storage::creditStars(progress, session_.record(), par_)) {
        rateStoredWins(context_);
    }
}

void rateStoredWins(Context& context) {
    auto* job = new Job(context.jobs);
    job->setParent(&context.stage);
    rateEach(context, job, context.store.progress.unrated());
}

} // namespace flagday::ui
