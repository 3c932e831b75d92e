#include "ui/access/scan_driver.h"

#include "ui/kit/stage/control_tree.h"
#include "ui/kit/stage/screen_keyboard.h"

#include <QAbstractButton>

namespace flagday::ui {
namespace {

/// Arrows, toggles and Scroll are often wanted again, or their neighbours are. After anything
/// else the scan starts over, unless the page says otherwise.
bool keepsPlace(const QWidget* control) {
    const auto* button = qobject_cast<const QAbstractButton*>(control);
    return button == nullptr || button->autoRepeat() || button->property("look") == "toggle" ||
           repeatsInScan(button);
}

/// Where the two stand side by side, the opposite comes after the one that was chosen.
void putOppositeNext(std::vector<Choice>& stops, int chosen, int opposite) {
    for (Choice& stop : stops) {
        putOppositeNext(stop.children, chosen, opposite);
    }
    const auto pair = std::ranges::adjacent_find(stops, [&](const Choice& one, const Choice& next) {
        return one.action == Action(Press{opposite}) && next.action == Action(Press{chosen});
    });
    if (pair != stops.end()) {
        std::iter_swap(pair, pair + 1);
    }
}

} // namespace

std::vector<Choice> scanStops(Stage& stage) {
    std::vector<Choice> stops = stage.choices();
    const Action menu = Command{menuCommand};
    if (stage.surface() == stage.page() && !stage.page()->standsAlone() &&
        std::ranges::count(stops, menu, &Choice::action) == 0) {
        stops.push_back(actionChoice(ScanDriver::tr("Menu"), menu));
    }
    return stops;
}

ScanDriver::ScanDriver(Stage& stage, Time& time, ScanSettings settings)
    : stage_(stage), time_(time), scanner_(settings), deadline_(time, [this] {
          scanner_.advance(time_.now());
          follow();
      }) {
    connect(&stage, &Stage::surfaceChanged, this, [this] { wanted_ = Offer::NewPage; });
    connect(&stage, &Stage::choicesChanged, this, [this] { ask(Offer::SamePage); });
}

void ScanDriver::start() {
    wanted_ = Offer::NewPage;
    // A command that does nothing, so that the page words its hints for the switch.
    stage_.dispatch(Command{}, Device::Switch);
}

void ScanDriver::configure(ScanSettings settings) {
    if (settings != scanner_.settings()) {
        scanner_.configure(settings, time_.now());
        follow();
    }
}

void ScanDriver::setSwitch(Switch which, bool down) {
    if (down) {
        scanner_.press(which, time_.now());
    } else {
        scanner_.release(which, time_.now());
    }
    follow();
}

void ScanDriver::setFocused(bool focused) {
    scanner_.setFocused(focused, time_.now());
    follow();
}

void ScanDriver::setSpeaking(Millis atMost) {
    scanner_.setSpeaking(atMost, time_.now());
    follow();
}

void ScanDriver::wait() {
    scanner_.wait();
    follow();
}

void ScanDriver::rest() {
    scanner_.rest();
    follow();
}

void ScanDriver::ask(Offer how) {
    if (wanted_ != Offer::NewPage) {
        wanted_ = how;
    }
    follow();
}

/// An action may change the stage many times. The choices are read once, when it has finished.
void ScanDriver::follow() {
    if (std::exchange(following_, true)) {
        return;
    }
    for (auto events = scanner_.takeEvents(); wanted_ || !events.empty();
         events = scanner_.takeEvents()) {
        for (const ScanEvent& event : events) {
            carryOut(event);
        }
        if (const auto how = std::exchange(wanted_, std::nullopt)) {
            offerStops(*how);
        }
    }
    following_ = false;
    if (const auto due = scanner_.deadline()) {
        deadline_.setFor(*due);
    } else {
        deadline_.cancel();
    }
    emit changed();
}

void ScanDriver::offerStops(Offer how) {
    if (how == Offer::NewPage) {
        repeated_ = {};
        // The keyboard asks nothing, and would be slow if each letter were guarded.
        if (stage_.awaitsAnswer() && qobject_cast<ScreenKeyboard*>(stage_.surface()) == nullptr) {
            how = Offer::Question;
        }
    }
    std::vector<Choice> stops = scanStops(stage_);
    putOppositeNext(stops, repeated_.first, repeated_.second);
    scanner_.offer({.children = std::move(stops)}, how, time_.now());
}

void ScanDriver::choose(const Action& action) {
    const std::vector<Choice>& stops = scanner_.group().children;
    const auto stop = std::ranges::find(stops, action, &Choice::action);
    const int id = stop != stops.end() && stop->controls.size() == 1 ? stop->controls.front() : 0;
    const QPointer<QWidget> control = findControl(&stage_, id);
    stage_.dispatch(action, Device::Switch);
    // Only now, because the choice itself may decide whether there is more to come.
    const bool stays = control != nullptr && keepsPlace(control);
    repeated_ = stays ? std::pair(id, oppositeOf(control)) : std::pair(0, 0);
    ask(stays ? Offer::SamePage : Offer::NewPage);
}

void ScanDriver::carryOut(const ScanEvent& event) {
    emit cued(event.kind);
    if (event.isStep()) {
        stage_.page()->countScanStep();
    } else if (event.kind == ScanEvent::Kind::Chosen) {
        choose(*event.action);
    } else if (event.kind == ScanEvent::Kind::Rest || event.kind == ScanEvent::Kind::Wake) {
        const bool rested = std::exchange(rested_, event.kind == ScanEvent::Kind::Rest);
        stage_.setAway(Stage::Away::Resting, rested_);
        // A wait keeps the place, so that an arrow can still be pressed again.
        ask(rested || rested_ ? Offer::NewPage : Offer::SamePage);
    }
}

} // namespace flagday::ui
