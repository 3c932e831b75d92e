#include "ui/kit/stage/trial_prompt.h"

#include "core/input/tremor.h"
#include "ui/kit/ways_of_playing.h"

#include <QPushButton>

namespace flagday::ui {
namespace {

constexpr Millis trialTime{25'000};

QString onlyThisWay(Access way) {
    switch (way) {
    case Access::Switch: return TrialPrompt::tr("Only the switch can confirm the change.");
    case Access::Dwell: return TrialPrompt::tr("Only resting the pointer can confirm the change.");
    case Access::Direct: break;
    }
    return TrialPrompt::tr("Move the mouse and click, or use the keys or a gamepad.");
}

} // namespace

TrialPrompt::TrialPrompt(Context& context, Access way, const QString& change)
    : TrialPrompt(context, way, {tr("Does this work for you?"), change, tr("Keep")}, false) {
    connect(this, &CountdownPrompt::ranOut, &stage_,
            [&stage = stage_] { stage.notify(tr("The settings are as they were.")); });
}

TrialPrompt::TrialPrompt(Context& context, Access way, const Words& words, bool anyPress)
    : CountdownPrompt(
          context.time, words.title, words.text, trialTime,
          [](int seconds) { return tr("It changes back in %n second(s).", nullptr, seconds); }),
      stage_(context.stage), time_(context.time), way_(way), anyPress_(anyPress) {
    setObjectName("trial");
    // Keep comes second, so that choosing it shows that a scan can be both moved and stopped.
    if (!anyPress) {
        addAnswer(tr("Change back"));
    }
    keep_ = addAnswerIf(
        words.keep, [this] { return isAnsweredInItsWay(); }, [this] { emit kept(); });
}

void TrialPrompt::handle(const Action& action) {
    if (action == Action(Act{Verb::Hold})) {
        echo_ = time_.now() < asked_ + questionGuard;
    } else if (!echo_ || action != Action(Act{Verb::Release})) {
        CountdownPrompt::handle(action);
    }
}

bool TrialPrompt::isAnsweredInItsWay() const {
    const Device device = stage_.pressingDevice();
    // A switch that clicks may have been left pointing just here.
    const bool parked = device == Device::Mouse && QCursor::pos() == firstPointer_ &&
                        keep_->rect().contains(keep_->mapFromGlobal(firstPointer_));
    if (wayOf(device) != way_ || parked) {
        stage_.notify(onlyThisWay(way_));
        return false;
    }
    return true;
}

} // namespace flagday::ui
