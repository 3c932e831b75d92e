#include "ui/access/setup_prompts.h"

#include "ui/access/reaction_test.h"

#include <QCoreApplication>

namespace flagday::ui {
namespace {

struct SetupPrompts {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::SetupPrompts)
};

constexpr Millis listeningPatience{15'000};
/// Whoever cannot keep up with the usual pace must still be able to ask for another.
constexpr Millis welcomeStepTime{4000};

/// Time to read the question, and then for two loops of its two answers.
Millis timeToConfirm(const ScanSettings& scan) {
    constexpr Millis readingTime{15'000};
    return readingTime + scan.ignoreTime +
           2 * (scan.firstDelay + 2 * (scan.stepTime + scan.minimumHold));
}

class TrialPrompt final : public Prompt {
public:
    TrialPrompt(Context& context, const SwitchSetup& setup)
        : Prompt(SetupPrompts::tr("Does this work for you?"),
                 SetupPrompts::tr("You are trying a step time of %1. The switch is: %2.")
                     .arg(secondsName(setup.scan.stepTime), setup.nameOf(Switch::Main))),
          context_(context), ends_(context.time.now() + timeToConfirm(setup.scan)),
          countdown_(makeParagraph({}, TextStyle::Warning)),
          nextSecond_(context.time, [this] { countDown(); }) {
        setObjectName("trial");
        body()->addWidget(countdown_);
        // Keep comes second, so that choosing it shows that the scan can be both moved and stopped.
        addAnswer(SetupPrompts::tr("Change back"));
        addAnswer(SetupPrompts::tr("Keep"), [&context, setup] {
            if (context.stage.device() == Device::Switch) {
                setup.store(context.preferences);
            } else {
                context.stage.notify(SetupPrompts::tr("Only the switch can confirm the change."));
            }
        });
        countDown();
    }

private:
    void countDown() {
        const auto left = std::chrono::ceil<std::chrono::seconds>(ends_ - context_.time.now());
        if (left.count() <= 0) {
            emit closeRequested();
            context_.stage.notify(SetupPrompts::tr("The switch works as it did before."));
            return;
        }
        countdown_->setText(SetupPrompts::tr("It changes back in %n second(s).", nullptr,
                                             static_cast<int>(left.count())));
        nextSecond_.setFor(ends_ - left + std::chrono::seconds(1));
    }

    Context& context_;
    Millis ends_;
    QLabel* countdown_;
    Alarm nextSecond_;
};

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

void proposeSetup(OneSwitch& oneSwitch, const SwitchSetup& setup) {
    if (oneSwitch.scanner() == nullptr) {
        setup.store(oneSwitch.context().preferences);
    } else {
        oneSwitch.askWith(new TrialPrompt(oneSwitch.context(), setup), setup);
    }
}

void learnSwitch(OneSwitch& oneSwitch, Switch which) {
    oneSwitch.context().stage.ask(new LearnPrompt(oneSwitch, which));
}

void offerPaceOnce(OneSwitch& oneSwitch) {
    Context& context = oneSwitch.context();
    if (context.preferences.get(setting::paceOffered) || oneSwitch.setup() != SwitchSetup() ||
        !context.stage.atHome() || context.stage.surface() != context.stage.page()) {
        return;
    }
    context.preferences.set(setting::paceOffered, true);
    auto* prompt = new Prompt(
        SetupPrompts::tr("Playing with one switch"),
        SetupPrompts::tr("A frame moves from one thing to the next. Press the switch when it is "
                         "round what you want. A short test can find the pace that suits you."));
    prompt->setObjectName("welcome");
    const SwitchSetup slow{{.stepTime = welcomeStepTime}};
    prompt->addAnswer(SetupPrompts::tr("Find my pace"), [&oneSwitch, &context, slow] {
        // Should the test come to nothing, the player is left with a pace that they have managed.
        slow.store(context.preferences);
        context.stage.ask(new ReactionTest(oneSwitch));
    });
    prompt->addAnswer(SetupPrompts::tr("Start at one step a second"));
    oneSwitch.askWith(prompt, slow);
}

void askToStopScanning(Context& context) {
    auto* prompt = new Prompt(
        SetupPrompts::tr("Turn scanning off?"),
        SetupPrompts::tr("You go to the home page. Holding the switch there for 3 seconds turns "
                         "scanning on again."));
    prompt->setObjectName("stopScanning");
    prompt->addAnswer(SetupPrompts::tr("Keep scanning"));
    prompt->addAnswer(SetupPrompts::tr("Turn it off"), [&context] {
        context.stage.goHome([&context] { context.preferences.set(setting::oneSwitch, false); });
    });
    context.stage.ask(prompt);
}

} // namespace flagday::ui
