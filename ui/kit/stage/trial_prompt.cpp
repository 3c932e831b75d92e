#include "ui/kit/stage/trial_prompt.h"

#include <QCoreApplication>

namespace flagday::ui {

namespace {

struct Trials {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::Trials)
};

} // namespace

Prompt* makeTrialPrompt(Context& context, Device device, const QString& change, Millis patience,
                        const std::function<void()>& keep) {
    Stage& stage = context.stage;
    auto* prompt = new CountdownPrompt(
        context.time, Trials::tr("Does this work for you?"), change, patience, [](int seconds) {
            return Trials::tr("It changes back in %n second(s).", nullptr, seconds);
        });
    prompt->setObjectName("trial");
    // Keep comes second, so that choosing it shows that a scan can be both moved and stopped.
    prompt->addAnswer(Trials::tr("Change back"));
    prompt->addAnswer(Trials::tr("Keep"), [&stage, device, keep] {
        if (stage.device() == device) {
            keep();
        } else {
            stage.notify(device == Device::Switch
                             ? Trials::tr("Only the switch can confirm the change.")
                             : Trials::tr("Only resting the pointer can confirm the change."));
        }
    });
    QObject::connect(prompt, &CountdownPrompt::ranOut, &stage,
                     [&stage] { stage.notify(Trials::tr("The settings are as they were.")); });
    return prompt;
}

} // namespace flagday::ui
