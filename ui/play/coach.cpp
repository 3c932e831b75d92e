#include "ui/play/coach.h"

#include "ui/art/icons.h"
#include "ui/play/commands.h"
#include "ui/play/lights.h"
#include "ui/wording/advice.h"
#include "ui/wording/sweeper_hints.h"

namespace flagday::ui {
namespace {

/// Slow enough to follow.
constexpr Millis shownMoveTime{350};

} // namespace

Coach::Coach(Context& context, Match& match, Page& page, const std::function<bool()>& available)
    : QObject(&page), context_(context), match_(match),
      nextShownMove_(context.time, [this] { match_.play(*tips_.back().move); }) {
    page.offer(command::hint, {[this] { hint(); }, available});
    page.offer(command::showMe,
               {[this] { toggleShowing(); }, available, [this] { return showing_; }});
    if (catalog::infoOf(match.game()).hasOdds) {
        page.offer(command::odds,
                   {[this] { toggleOdds(); },
                    [this, available] { return available() && !match_.dealPending(); },
                    [this] { return oddsOn_; }});
    }
    connect(&match, &Match::moved, this, &Coach::followMove);
    connect(&match, &Match::changed, this, &Coach::followPause);
}

void Coach::stopShowing() {
    if (std::exchange(showing_, false)) {
        nextShownMove_.cancel();
        hinting_.cancel();
    }
}

Overlay Coach::overlay() const {
    if (veiled_) {
        return {};
    }
    Overlay overlay = tip_ < tips_.size() ? lightsOf(tips_[tip_]) : Overlay();
    overlay.odds = odds_;
    return overlay;
}

void Coach::hint() {
    stopShowing();
    if (hinting_.running()) {
        hinting_.cancel();
        say(tr("The search was stopped."));
    } else if (tips_.empty()) {
        ask();
    } else {
        tip_ = (tip_ + 1) % tips_.size();
        tellTip();
    }
}

void Coach::ask() {
    // That the first dig is safe is a rule, and no help.
    if (!match_.dealPending() || showing_) {
        match_.noteAdvice();
    }
    if (!showing_) {
        say(tr("Thinking… Ask again to stop."));
    }
    hinting_.start(
        [advisor = advisor_, situation = match_.situation()](const TaskControl& control) mutable {
            std::vector<catalog::Tip> tips = advisor.advise(situation, control);
            return std::pair(advisor, tips);
        },
        [this](const auto& answer) {
            advisor_ = answer.first;
            takeTips(answer.second);
        });
}

void Coach::takeTips(std::vector<catalog::Tip> tips) {
    tips_ = std::move(tips);
    tip_ = showing_ ? tips_.size() - 1 : 0;
    showing_ = showing_ && tips_.back().move;
    if (showing_) {
        nextShownMove_.setIn(shownMoveTime);
    }
    tellTip();
}

void Coach::tellTip() {
    const QString words =
        showing_ ? wording::purposeOf(tips_[tip_]) : wording::describe(tips_[tip_]);
    say(tips_.size() == 1 || showing_
            ? words
            : tr("Step %1 of %2. %3").arg(tip_ + 1).arg(tips_.size()).arg(words));
    emit overlayChanged();
    // The next dig must not fall on whatever the cursor was left on.
    const catalog::Tip& tip = tips_[tip_];
    const std::vector<Cell>& focus = tip.good.empty() ? tip.evidence : tip.good;
    const bool hasCursor = catalog::infoOf(match_.game()).hasFlags;
    if (hasCursor && !focus.empty()) {
        match_.moveCursor(tip.move ? tip.move->cell : focus.front());
    }
    emit context_.events.announced(hasCursor ? words_ + ' ' + wording::cellsOf(tip) : words_);
    context_.stage.refresh();
}

void Coach::toggleShowing() {
    if (showing_) {
        stopShowing();
    } else {
        showing_ = true;
        ask();
    }
}

void Coach::toggleOdds() {
    oddsOn_ = !oddsOn_;
    stopShowing();
    forgetTips();
    match_.noteAdvice();
    workOutOdds();
    emit context_.events.announced(oddsOn_ ? words_ : tr("The odds are off."));
}

void Coach::workOutOdds() {
    reckoning_.cancel();
    odds_ = {};
    emit overlayChanged();
    if (!oddsOn_ || match_.round().outcome() != Outcome::Open) {
        return;
    }
    say(tr("Each hidden tile shows its exact chance of a mine, in per cent. Flags are ignored."));
    reckoning_.start(
        [situation = match_.situation()](const TaskControl& control) {
            return catalog::oddsOf(situation, control);
        },
        [this](const catalog::Odds& odds) {
            if (odds) {
                odds_ = *odds;
                emit overlayChanged();
            } else {
                say(wording::describe(odds.error()));
            }
        });
}

void Coach::forgetTips() {
    hinting_.cancel();
    nextShownMove_.cancel();
    tips_.clear();
    if (!showing_) {
        say({});
    }
}

void Coach::followMove(Move move) {
    const bool playing = match_.round().outcome() == Outcome::Open;
    showing_ = showing_ && playing;
    if (auto rest =
            playing && !tips_.empty() ? catalog::restOfTip(tips_.back(), move) : std::nullopt) {
        takeTips({*std::move(rest)});
        return;
    }
    forgetTips();
    workOutOdds();
    if (showing_) {
        ask();
    }
}

/// What was said tells of the board, and so is hidden with it.
void Coach::followPause() {
    const bool paused = match_.round().paused();
    if (std::exchange(veiled_, paused) != paused) {
        if (paused) {
            stopShowing();
        }
        emit overlayChanged();
        emit wordsChanged();
    }
}

void Coach::say(const QString& text) {
    words_ = text;
    emit wordsChanged();
}

} // namespace flagday::ui
