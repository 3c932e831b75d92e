#include "ui/play/hint_session.h"

#include "core/sweeper/guess/guess_words.h"
#include "ui/play/hint_overlay.h"
#include "ui/wording/advice.h"
#include "ui/wording/phrases.h"

namespace flagday::ui {

HintSession::HintSession(Context& context, QObject& page, std::function<Question()> question)
    : QObject(&page), context_(context), question_(std::move(question)) {}

void HintSession::hint() {
    if (hintJob_.running()) {
        stopAsking();
        say(tr("The search was stopped."));
    } else if (tips_.empty()) {
        say(tr("Thinking… Ask again to stop."));
        ask();
    } else {
        showStep((step_ + 1) % tips_.size());
    }
}

void HintSession::setOdds(bool on) {
    oddsOn_ = on;
    odds_ = {};
    oddsJob_.cancel();
    if (on) {
        oddsJob_.start(question_().odds, [this](const catalog::Odds& odds) {
            odds_ = odds ? *odds : Grid<double>();
            say(odds ? words_ : wording::describe({wordsOf(odds.error())}));
        });
    }
    emit changed();
}

void HintSession::reconsider() {
    stopAsking();
    tips_.clear();
    words_.clear();
    setOdds(oddsOn_);
}

QString HintSession::buttonName() const {
    return tips_.size() < 2 ? tr("Hint")
           : !hasNextStep() ? tr("Read again")
           : step_ == 0     ? tr("Tell me more")
                            : tr("Next line");
}

QString HintSession::richWords() const {
    return lastTip() == nullptr ? QString()
                                : richWordsOf(tips_[step_], context_.preferences.look());
}

QString HintSession::place() const {
    // The first tip only shows where to look.
    return lastTip() == nullptr || tips_.size() < 3 || step_ == 0
               ? QString()
               : tr("Line %1 of %2").arg(step_).arg(tips_.size() - 1);
}

Overlay HintSession::overlay() const {
    Overlay overlay = lastTip() == nullptr ? Overlay() : overlayOf(tips_[step_]);
    overlay.odds = hidden_ ? Grid<double>() : odds_;
    return overlay;
}

void HintSession::ask() {
    hintJob_.start(question_().tips,
                   [this](const std::vector<catalog::Tip>& tips) { takeTips(tips); });
}

void HintSession::takeTips(std::vector<catalog::Tip> tips) {
    tips_ = std::move(tips);
    showStep(0);
}

void HintSession::tellStep(const catalog::Tip& tip, const QString& words) {
    say(words);
    emit context_.events.announced(words + ' ' + wording::cellsOf(tip));
}

void HintSession::say(const QString& words) {
    words_ = words;
    emit changed();
}

void HintSession::setHidden(bool hidden) {
    if (std::exchange(hidden_, hidden) != hidden) {
        emit changed();
    }
}

void HintSession::showStep(std::size_t step) {
    step_ = step;
    tellStep(tips_[step], wording::describe(tips_[step].words));
}

} // namespace flagday::ui
