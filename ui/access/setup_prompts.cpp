#include "ui/access/setup_prompts.h"

#include "ui/access/reaction_test.h"
#include "ui/kit/stage/trial_prompt.h"

#include <QCoreApplication>

namespace flagday::ui {
namespace {

struct SetupPrompts {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::SetupPrompts)
};

constexpr Millis listeningPatience{15'000};

/// It waits under whatever is asked next.
void offerDigConfirmation(Context& context) {
    auto* prompt = new Prompt(
        SetupPrompts::tr("Confirm each dig?"),
        SetupPrompts::tr(
            "In Sweeper, a dig can take a second press, so that a late press never hits a mine."));
    prompt->setObjectName("offerConfirm");
    prompt->addAnswer(SetupPrompts::tr("Dig at one press"));
    prompt->addAnswer(SetupPrompts::tr("Confirm each dig"),
                      [&context] { context.preferences.set(setting::confirmDig, true); });
    context.stage.ask(prompt);
}

class LearnPrompt final : public ListeningPrompt {
public:
    LearnPrompt(OneSwitch& oneSwitch, Switch which)
        : ListeningPrompt(oneSwitch.context().time,
                          which == Switch::Main ? SetupPrompts::tr("Press the new switch")
                                                : SetupPrompts::tr("Press the switch that steps"),
                          SetupPrompts::tr("Any key, mouse button or joystick button will do. To "
                                           "leave things as they are, wait or press Esc.")),
          oneSwitch_(oneSwitch), which_(which) {
        setObjectName("learnSwitch");
    }

    void hear(const QString& input) override {
        SwitchSetup setup = oneSwitch_.setup();
        setup.learn(which_, input);
        emit closeRequested();
        proposeSetup(oneSwitch_, setup);
    }

private:
    OneSwitch& oneSwitch_;
    Switch which_;
};

} // namespace

ListeningPrompt::ListeningPrompt(Time& time, const QString& title, const QString& text)
    : Prompt(title, text), patience_(time, [this] { emit closeRequested(); }) {
    waitAfresh();
}

void ListeningPrompt::waitAfresh() {
    patience_.setIn(listeningPatience);
}

Millis timeToConfirm(const ScanSettings& scan) {
    constexpr Millis readingTime{15'000};
    return readingTime + scan.ignoreTime +
           2 * (scan.firstDelay + 2 * (scan.stepTime + scan.minimumHold));
}

void proposeSetup(OneSwitch& oneSwitch, const SwitchSetup& setup) {
    if (oneSwitch.scanner() == nullptr) {
        setup.store(oneSwitch.context().preferences);
    } else {
        Context& context = oneSwitch.context();
        const QString change =
            SetupPrompts::tr("You are trying a step time of %1, with presses ignored for %2 after "
                             "a choice. The switch is: %3.")
                .arg(secondsName(setup.scan.stepTime), secondsName(setup.scan.ignoreTime),
                     setup.nameOf(Switch::Main));
        auto* trial = new TrialPrompt(context, Access::Switch, change);
        QObject::connect(trial, &TrialPrompt::kept, trial,
                         [&context, setup] { setup.store(context.preferences); });
        oneSwitch.askWith(trial, setup);
    }
}

void learnSwitch(OneSwitch& oneSwitch, Switch which) {
    oneSwitch.context().stage.ask(new LearnPrompt(oneSwitch, which));
}

void offerPaceOnce(OneSwitch& oneSwitch) {
    Context& context = oneSwitch.context();
    if (context.preferences.get(setting::paceOffered) || oneSwitch.setup() != SwitchSetup()) {
        return;
    }
    context.preferences.set(setting::paceOffered, true);
    offerDigConfirmation(context);
    auto* prompt = new Prompt(
        SetupPrompts::tr("Playing with one switch"),
        SetupPrompts::tr("A frame moves from one thing to the next. Press the switch when it is "
                         "round what you want. A short test can find the pace that suits you."));
    prompt->setObjectName("welcome");
    const SwitchSetup slow{{.stepTime = slowStepTime}};
    prompt->addAnswer(SetupPrompts::tr("Find my pace"), [&oneSwitch, &context, slow] {
        // Should the test come to nothing, the player is left with a pace that they have managed.
        slow.store(context.preferences);
        context.stage.ask(new ReactionTest(oneSwitch));
    });
    prompt->addAnswer(SetupPrompts::tr("Start at one step a second"));
    oneSwitch.askWith(prompt, slow);
}

void offerFullScreenOnce(Context& context) {
    QWidget* window = context.stage.window();
    if (window->isFullScreen() || context.preferences.get(setting::fullScreenOffered)) {
        return;
    }
    context.preferences.set(setting::fullScreenOffered, true);
    auto* prompt = new Prompt(
        SetupPrompts::tr("Fill the screen?"),
        SetupPrompts::tr("Your switch clicks, and a click counts only while the pointer is on this "
                         "window. In full screen it cannot stray."));
    prompt->setObjectName("offerFullScreen");
    prompt->addAnswer(SetupPrompts::tr("Full screen"), [window] { window->showFullScreen(); });
    prompt->addAnswer(SetupPrompts::tr("Keep the window"));
    context.stage.ask(prompt);
}

} // namespace flagday::ui
