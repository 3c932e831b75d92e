#include "ui/play/consultant.h"

#include "ui/play/coach.h"
#include "ui/play/lights.h"
#include "ui/wording/advice.h"
#include "ui/wording/sweeper_hints.h"

namespace flagday::ui {

Consultant::Consultant(Context& context, QObject& page, std::function<Question()> question)
    : QObject(&page), context_(context), question_(std::move(question)) {}

void Consultant::hint() {
    if (!tips_.empty()) {
        tip_ = (tip_ + 1) % tips_.size();
        tellTip();
        return;
    }
    if (thinking_.running()) {
        thinking_.cancel();
        words_ = Coach::tr("The search was stopped.");
    } else {
        words_ = Coach::tr("Thinking… Ask again to stop.");
        thinking_.start(question_().tips, [this](const std::vector<catalog::Tip>& tips) {
            tips_ = tips;
            tip_ = 0;
            tellTip();
        });
    }
    emit changed();
}

void Consultant::tellTip() {
    words_ = wording::describe(tips_[tip_]);
    if (tips_.size() > 1) {
        words_ = Coach::tr("Step %1 of %2. %3").arg(tip_ + 1).arg(tips_.size()).arg(words_);
    }
    emit changed();
    emit context_.events.announced(words_ + ' ' + wording::cellsOf(tips_[tip_]));
}

void Consultant::setOdds(bool on) {
    oddsOn_ = on;
    odds_ = {};
    reckoning_.cancel();
    if (on) {
        reckoning_.start(question_().odds, [this](const catalog::Odds& odds) {
            if (odds) {
                odds_ = *odds;
            } else {
                words_ = wording::describe(odds.error());
            }
            emit changed();
        });
    }
    emit changed();
}

void Consultant::reconsider() {
    thinking_.cancel();
    tips_.clear();
    words_.clear();
    setOdds(oddsOn_);
}

Overlay Consultant::overlay() const {
    Overlay overlay = tips_.empty() ? Overlay() : lightsOf(tips_[tip_]);
    overlay.odds = odds_;
    return overlay;
}

} // namespace flagday::ui
