#include "ui/access/scan_driver.h"

#include "ui/kit/stage/control_tree.h"

#include <QAbstractButton>

namespace flagday::ui {
namespace {

/// Arrows, toggles and Scroll are often wanted again, or their neighbours are. After anything
/// else the scan starts over.
bool keepsPlace(Stage& stage, const Action& action) {
    const auto* press = std::get_if<Press>(&action);
    if (press == nullptr) {
        return false;
    }
    const auto* button = qobject_cast<QAbstractButton*>(findControl(&stage, press->control));
    return button == nullptr || button->autoRepeat() || button->property("look") == "toggle";
}

} // namespace

std::vector<Choice> scanStops(Stage& stage) {
    std::vector<Choice> stops = stage.choices();
    const Action menu = Command{menuCommand};
    if (stage.surface() == stage.page() && std::ranges::count(stops, menu, &Choice::action) == 0) {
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
            scanner_.offer({.children = scanStops(stage_)}, *how, time_.now());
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

void ScanDriver::carryOut(const ScanEvent& event) {
    emit cued(event.kind);
    if (event.isStep()) {
        stage_.page()->countScanStep();
    } else if (event.kind == ScanEvent::Kind::Chosen) {
        ask(keepsPlace(stage_, *event.action) ? Offer::SamePage : Offer::NewPage);
        stage_.dispatch(*event.action, Device::Switch);
    } else if (event.kind == ScanEvent::Kind::Rest || event.kind == ScanEvent::Kind::Wake) {
        const bool rested = std::exchange(rested_, event.kind == ScanEvent::Kind::Rest);
        stage_.setAway(Stage::Away::Resting, rested_);
        // A wait keeps the place, so that an arrow can still be pressed again.
        ask(rested || rested_ ? Offer::NewPage : Offer::SamePage);
    }
}

} // namespace flagday::ui
