#include "ui/play/referee.h"

#include "core/catalog/drafts.h"
#include "core/catalog/stars.h"
#include "ui/kit/daily.h"
#include "ui/wording/progress.h"

namespace flagday::ui {
namespace {

int starsAgainst(const catalog::ParResult& par, const catalog::Record& record) {
    return catalog::starsOf(record, par ? std::optional(par->moves) : std::nullopt);
}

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
            return starsAgainst(catalog::parOf(record.puzzle.board, control), record);
        },
        [&context, job, win, wins](int stars) {
            context.store.progress.rate(win, stars);
            emit context.events.starsGiven();
            rateEach(context, job, wins);
        });
}

} // namespace

Referee::Referee(Context& context, const Match& match, QObject* parent)
    : QObject(parent), context_(context), match_(match),
      takesLuck_(catalog::draftOf(match.puzzle()).onlyShownFlip) {
    connect(&match, &Match::ended, this, &Referee::creditWin);
    if (const QDate today = context.time.today();
        match.terms().origin == Origin::Daily &&
        match.puzzle().board == dailyPuzzle(match.game(), today).board) {
        context.store.progress.noteDailyBegun(match.puzzle().board, today);
    }
    if (catalog::infoOf(match.game()).ranksByMoves) {
        job_.start([board = match.puzzle().board](
                       const TaskControl& control) { return catalog::parOf(board, control); },
                   [this](const catalog::ParResult& par) {
                       par_ = par;
                       emit parKnown();
                   });
    }
}

std::optional<int> Referee::parToShow() const {
    if (!par_ || !*par_) {
        return std::nullopt;
    }
    const catalog::Par& par = **par_;
    const bool secret = takesLuck_ && par.kind == catalog::Par::Kind::Blind &&
                        match_.round().outcome() == Outcome::Open;
    return secret ? std::nullopt : std::optional(par.moves);
}

std::optional<int> Referee::stars() const {
    return par_ ? std::optional(starsAgainst(*par_, match_.record())) : std::nullopt;
}

void Referee::creditWin() {
    if (match_.round().outcome() != Outcome::Won || !match_.recorded() ||
        match_.terms().origin == Origin::Dealt) {
        return;
    }
    if (match_.terms().origin == Origin::Daily) {
        creditDay();
    }
    if (const auto earned = stars()) {
        context_.store.progress.award(match_.puzzle().board, *earned);
    } else if (const catalog::Record win = match_.record(); job_.running() && !win.history.hinted) {
        // The page, and this job with it, may be gone before par is known.
        context_.store.progress.awaitPar(win);
        rateStoredWins(context_);
    }
}

void Referee::creditDay() {
    storage::Progress& progress = context_.store.progress;
    const QDate today = context_.time.today();
    auto day = progress.dayBegun(match_.puzzle().board);
    if (!day) {
        streakNews_ = tr("It was begun after its day, so it does not count for the streak.");
        return;
    }
    progress.noteDailyWin(*day);
    if (const int streak = storage::streakOf(progress.dailyWins(), today).current; streak > 0) {
        streakNews_ = wording::streakName(streak);
    }
}

void rateStoredWins(Context& context) {
    auto* job = new Job(context.jobs);
    job->setParent(&context.stage);
    rateEach(context, job, context.store.progress.unrated());
}

} // namespace flagday::ui
