#include "core/input/scanner.h"
#include "core/input/tremor.h"

#include <algorithm>
#include <utility>

namespace flagday {
namespace {

constexpr std::size_t loopsBeforeLeaving = 2;

} // namespace

void Scanner::configure(ScanSettings settings, Millis now) {
    settings_ = settings;
    hold_.reset();
    arrive(now);
}

void Scanner::offer(Choice tree, Offer how, Millis now) {
    const auto litAction = [&] { return place_.empty() ? std::nullopt : place_.stop().action; };
    const bool wasEmpty = place_.empty();
    const std::optional<Action> before = litAction();
    place_.setTree(std::move(tree));
    if (how != Offer::SamePage) {
        place_.startOver();
        question_ = how == Offer::Question;
        guardQuestion(now);
    } else if (before) {
        place_.stayOn(*before);
    }
    if (how != Offer::SamePage || wasEmpty || place_.empty() || litAction() != before) {
        // A press under way was meant for what is no longer there.
        hold_.reset();
        arrive(now);
    }
}

void Scanner::press(Switch which, Millis now) {
    const bool heeded = which == Switch::Main || settings_.mode == ScanMode::TwoSwitches;
    Contact& contact = contactOf(which);
    if (contact.gapEnds && now >= *contact.gapEnds) {
        letGo(which, now);
    }
    contact.gapEnds.reset();
    if (std::exchange(contact.down, true)) {
        return;
    }
    contact.since = now;
    if (!heeded || now < ignoreUntil_) {
        return;
    }
    hold_ = Hold{which, now};
    countHold(now);
}

void Scanner::release(Switch which, Millis now) {
    Contact& contact = contactOf(which);
    if (contact.gapEnds) {
        return;
    }
    countHold(now);
    if (contact.down && now - contact.since >= steadyHold) {
        contact.gapEnds = now + longestGap;
    } else {
        letGo(which, now);
    }
}

std::optional<Millis> Scanner::gapInHold() const {
    return hold_ ? contacts_.at(static_cast<std::size_t>(hold_->which)).gapEnds : std::nullopt;
}

void Scanner::letGo(Switch which, Millis now) {
    contactOf(which) = {};
    if (!hold_ || hold_->which != which) {
        return;
    }
    const bool counted = hold_->counted;
    hold_.reset();
    if (counted && settings_.mode == ScanMode::HoldToScan) {
        choose(now);
    } else if (counted) {
        startTimer(now, false);
    }
}

void Scanner::advance(Millis now) {
    if (const auto due = deadline(); !due || now < *due) {
        return;
    }
    if (gapInHold()) {
        letGo(hold_->which, now);
    } else if (hold_ && !hold_->counted) {
        countHold(now);
    } else {
        onTimer(now);
    }
}

void Scanner::setFocused(bool focused, Millis now) {
    if (!focused) {
        const bool wakes = !resting_ || wakesWithFocus_;
        rest();
        wakesWithFocus_ = wakes;
    } else if (wakesWithFocus_) {
        wake(now);
    }
}

void Scanner::rest() {
    contacts_ = {};
    hold_.reset();
    wakesWithFocus_ = false;
    const bool wasWaiting = std::exchange(waiting_, false);
    if (!std::exchange(resting_, true) || wasWaiting) {
        tell(ScanEvent::Kind::Rest);
    }
}

void Scanner::wait() {
    hold_.reset();
    if (!std::exchange(resting_, true)) {
        waiting_ = true;
        tell(ScanEvent::Kind::Wait);
    }
}

void Scanner::setSpeaking(Millis atMost, Millis now) {
    if (std::exchange(speech_, atMost) > Millis(0) && atMost == Millis(0)) {
        timerEnds_ = std::max(timerEnds_, now + settings_.stepTime);
    }
}

std::vector<ScanEvent> Scanner::takeEvents() {
    return std::exchange(events_, {});
}

std::optional<Millis> Scanner::deadline() const {
    // It stands still in a gap too, so that letting go chooses what was lit at that moment.
    if (const auto gapEnds = gapInHold()) {
        return gapEnds;
    }
    // The scan stands still until a press has counted, so the choice is what was lit at the press.
    if (hold_ && !hold_->counted) {
        return hold_->since + settings_.minimumHold;
    }
    if (!timerRuns()) {
        return std::nullopt;
    }
    return timerEnds_ + speech_;
}

const Choice* Scanner::lit() const {
    return scanning() && !awaitsPress_ ? &place_.stop() : nullptr;
}

std::vector<const Choice*> Scanner::upcoming(std::size_t most) const {
    std::vector<const Choice*> stops;
    const std::size_t loop = scanning() ? place_.stops() : 0;
    for (std::size_t ahead = awaitsPress_ ? 0 : 1; ahead < loop && stops.size() < most; ++ahead) {
        stops.push_back(&place_.stop(ahead));
    }
    return stops;
}

bool Scanner::timerRuns() const {
    switch (settings_.mode) {
    case ScanMode::Automatic: return scanning();
    case ScanMode::HoldToScan: return scanning() && hold_;
    case ScanMode::StepAndWait: return scanning() && !hold_ && !awaitsPress_;
    case ScanMode::TwoSwitches: break;
    }
    return false;
}

void Scanner::countHold(Millis now) {
    if (!hold_ || hold_->counted || now < hold_->since + settings_.minimumHold) {
        return;
    }
    const Hold hold = *std::exchange(hold_, std::nullopt);
    if (resting_) {
        wake(now);
    } else if (place_.empty()) {
        return;
    } else if (hold.which == Switch::Step) {
        step(now);
    } else if (settings_.mode == ScanMode::HoldToScan) {
        hold_ = Hold{hold.which, hold.since, true};
        startTimer(now, true);
    } else if (settings_.mode == ScanMode::StepAndWait) {
        hold_ = Hold{hold.which, hold.since, true};
        step(now);
    } else {
        choose(now);
    }
}

void Scanner::onTimer(Millis now) {
    if (settings_.mode == ScanMode::StepAndWait) {
        choose(now);
        return;
    }
    const std::size_t loops = ++idleSteps_ / place_.stops();
    if (place_.atTop() && std::cmp_greater_equal(loops, settings_.loopsBeforeRest)) {
        // The switches stay as they are: one that is stuck down must not wake the scan.
        const auto contacts = contacts_;
        rest();
        contacts_ = contacts;
    } else if (!place_.atTop() && loops >= loopsBeforeLeaving) {
        place_.leave();
        idleSteps_ = 0;
        startTimer(now, true);
        tell(ScanEvent::Kind::Wrap);
    } else {
        step(now);
    }
}

void Scanner::step(Millis now) {
    if (std::exchange(awaitsPress_, false)) {
        tell(ScanEvent::Kind::Arrived);
        return;
    }
    place_.step();
    startTimer(now, place_.atFirstStop());
    tell(place_.atFirstStop() ? ScanEvent::Kind::Wrap : ScanEvent::Kind::Tick);
}

void Scanner::choose(Millis now) {
    ignoreUntil_ = now + settings_.ignoreTime;
    const Choice& choice = place_.stop();
    if (choice.action) {
        events_.push_back({ScanEvent::Kind::Chosen, choice.action});
        beginWaiting(now);
        if (settings_.waitsAfterChoice) {
            wait();
        }
        return;
    }
    if (choice.children.empty()) {
        place_.leave();
    } else {
        place_.enter();
        if (group().kind == Choice::Kind::Cell) {
            guardQuestion(now);
        }
    }
    arrive(now);
}

void Scanner::wake(Millis now) {
    resting_ = false;
    waiting_ = false;
    wakesWithFocus_ = false;
    ignoreUntil_ = now + settings_.ignoreTime;
    guardQuestion(now);
    tell(ScanEvent::Kind::Wake);
    arrive(now);
}

/// A cell that is a group asks whether it is really to be dug.
void Scanner::guardQuestion(Millis now) {
    if (question_ || group().kind == Choice::Kind::Cell) {
        ignoreUntil_ = std::max(ignoreUntil_, now + questionGuard);
    }
}

void Scanner::beginWaiting(Millis now) {
    awaitsPress_ = settings_.mode == ScanMode::StepAndWait;
    idleSteps_ = 0;
    startTimer(now, true);
}

void Scanner::arrive(Millis now) {
    beginWaiting(now);
    if (lit() != nullptr) {
        tell(ScanEvent::Kind::Arrived);
    }
}

void Scanner::startTimer(Millis now, bool withDelay) {
    // However long presses are ignored for, a whole step is left in which to choose the stop.
    const Millis delay = withDelay ? settings_.firstDelay : Millis(0);
    timerEnds_ = std::max(now + delay, ignoreUntil_) + settings_.stepTime;
}

} // namespace flagday
