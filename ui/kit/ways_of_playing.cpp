#include "ui/kit/ways_of_playing.h"

#include "ui/kit/stage/trial_prompt.h"

namespace flagday::ui {
namespace {

struct Ways {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::Ways)
};

QString howToKeep(Access way) {
    switch (way) {
    case Access::Switch:
        return Ways::tr("Scanning is on. To keep it so, choose Keep with the switch.");
    case Access::Dwell:
        return Ways::tr("Resting the pointer now chooses. To keep it so, rest it on Keep.");
    case Access::Direct: break;
    }
    return Ways::tr("Scanning and dwell are off. To keep it so, choose Keep with the mouse, the "
                    "keys or a gamepad.");
}

} // namespace

Access wayOf(Device device) {
    return device == Device::Switch  ? Access::Switch
           : device == Device::Dwell ? Access::Dwell
                                     : Access::Direct;
}

Access storedWay(const Preferences& preferences) {
    return preferences.stored(setting::oneSwitch) ? Access::Switch
           : preferences.stored(setting::dwell)   ? Access::Dwell
                                                  : Access::Direct;
}

void storeWay(Preferences& preferences, Access way) {
    // Dwell waits under scanning, so that it comes back when scanning is turned off.
    if (way != Access::Switch) {
        preferences.set(setting::dwell, way == Access::Dwell);
    }
    preferences.set(setting::oneSwitch, way == Access::Switch);
}

void useWayDuring(Prompt* prompt, Preferences& preferences, Access way) {
    preferences.setForNow(setting::dwell, way == Access::Dwell);
    preferences.setForNow(setting::oneSwitch, way == Access::Switch);
    // Queued, because the prompt may be going with the whole window.
    QObject::connect(
        prompt, &QObject::destroyed, &preferences,
        [&preferences] {
            preferences.setForNow(setting::oneSwitch, std::nullopt);
            preferences.setForNow(setting::dwell, std::nullopt);
        },
        Qt::QueuedConnection);
}

void tryWay(Context& context, Access way) {
    auto* trial = new TrialPrompt(context, way, howToKeep(way));
    QObject::connect(trial, &TrialPrompt::kept, trial,
                     [&preferences = context.preferences, way] { storeWay(preferences, way); });
    context.stage.ask(trial);
    useWayDuring(trial, context.preferences, way);
}

void changeWay(Context& context, Access way) {
    // A change that is on trial, of player above all, must be settled first.
    if (qobject_cast<TrialPrompt*>(context.stage.surface()) != nullptr) {
        return;
    }
    isErrorProne(context.stage.device()) ? tryWay(context, way)
                                         : storeWay(context.preferences, way);
}

} // namespace flagday::ui
