#include "ui/access/one_switch.h"

#include "ui/access/highlight.h"
#include "ui/access/pointer_keeper.h"
#include "ui/access/scan_bar.h"
#include "ui/access/setup_prompts.h"
#include "ui/access/speech/narrator.h"
#include "ui/access/switch_settings.h"
#include "ui/kit/players.h"
#include "ui/kit/stage/trial_prompt.h"
#include "ui/kit/ways_of_playing.h"

#include <QApplication>
#include <QMainWindow>
#include <QStatusBar>

namespace flagday::ui {

/// What exists only while scanning is on.
struct OneSwitch::Scan {
    Scan(Context& context, ScanSettings settings)
        : driver(context.stage, context.time, settings), highlight(context, driver.scanner()),
          pointer(context), bar(context, driver.scanner(), pointer) {}

    ScanDriver driver;
    Highlight highlight;
    PointerKeeper pointer;
    ScanBar bar;
    std::optional<Narrator> narrator;
    /// Of the inputs that are down.
    std::map<QString, Switch> roles;
    bool welcomed = false;
};

OneSwitch::OneSwitch(Context& context, QMainWindow& window)
    : context_(context), window_(window), setup_(SwitchSetup::stored(context.preferences)),
      input_(window, context.time,
             {[this](const QString& input) { return listening() || (scan_ && roleOf(input)); },
              [this] { return listening() || scan_; }}),
      hold_(context) {
    addCommands();
    connect(&input_, &SwitchInput::changed, this, &OneSwitch::hear);
    connect(&input_, &SwitchInput::escaped, this, &OneSwitch::escape);
    connect(&hold_, &LongHold::completed, this, &OneSwitch::answerHold);
    connect(&context.stage, &Stage::pushedWhileHeld, &hold_, &LongHold::cancel);
}

OneSwitch::~OneSwitch() = default;

void OneSwitch::begin() {
    window_.installEventFilter(this);
    connect(&context_.stage, &Stage::surfaceChanged, this, &OneSwitch::followSetup);
    // Queued, because the scan may be in the middle of choosing the setting that ends it.
    connect(&context_.preferences, &Preferences::changed, this, &OneSwitch::followSettings,
            Qt::QueuedConnection);
    followSettings();
}

const Scanner* OneSwitch::scanner() const {
    return scan_ ? &scan_->driver.scanner() : nullptr;
}

void OneSwitch::askWith(Prompt* prompt, const SwitchSetup& setup) {
    trialPrompt_ = prompt;
    trial_ = setup;
    context_.stage.ask(prompt);
}

void OneSwitch::loseJoystick() {
    input_.letGo();
    hold_.cancel();
    if (scan_) {
        scan_->driver.rest();
    }
}

void OneSwitch::tone(ScanEvent::Kind kind) {
    if (context_.preferences.get(setting::scanTones)) {
        emit toned(kind);
    }
}

bool OneSwitch::eventFilter(QObject* /*receiver*/, QEvent* event) {
    if (event->type() == QEvent::ActivationChange) {
        const bool focused = window_.isActiveWindow();
        if (QApplication::activeWindow() == nullptr) {
            input_.letGo();
            hold_.cancel();
        }
        if (scan_) {
            scan_->driver.setFocused(focused);
        }
    }
    return false;
}

void OneSwitch::addCommands() {
    CommandTable& commands = context_.commands;
    commands.add({command::oneSwitch, QT_TRANSLATE_NOOP("Commands", "One-&switch scanning"),
                  Menu::View, 70, "F8"},
                 {.run = [this] { toggle(); },
                  .checked = [this] { return context_.preferences.get(setting::oneSwitch); }});
    commands.add(
        {command::switchSettings, QT_TRANSLATE_NOOP("Commands", "Switch set-&up"), Menu::View, 70},
        {[this] {
            context_.preferences.setValue(setting::settingsTab, switchTabId);
            context_.stage.run(command::settings);
        }});
    commands.add(
        {command::think, QT_TRANSLATE_NOOP("Commands", "Think"), Menu::None, 10},
        {[this] { scan_->driver.wait(); },
         [this] { return scan_ && context_.stage.page()->handlerFor(command::think) != nullptr; }});
}

void OneSwitch::toggle() {
    const Preferences& preferences = context_.preferences;
    if (!scan_) {
        changeWay(context_, Access::Switch);
        return;
    }
    changeWay(context_, preferences.stored(setting::dwell) ? Access::Dwell : Access::Direct);
    if (!preferences.stored(setting::oneSwitch)) {
        sayOff(tr("Scanning is off. %1 turns it on again."));
    }
}

void OneSwitch::answerHold(const QString& input) {
    const bool ownSwitch =
        context_.preferences.stored(setting::oneSwitch) && setup_.roleOf(input) == Switch::Main;
    if (!ownSwitch && others_.own(input)) {
        others_.call(input);
    } else {
        context_.preferences.set(setting::switchClicks, isMouseInput(input));
        toggle();
    }
}

void OneSwitch::followSettings() {
    followSetup();
    if (!context_.preferences.get(setting::oneSwitch)) {
        stop();
        return;
    }
    start();
    welcome();
    if (!context_.preferences.get(setting::scanSpeech) || !canSpeak()) {
        scan_->narrator.reset();
        scan_->driver.setSpeaking({});
    } else if (!scan_->narrator) {
        if (!voice_) {
            voice_ = makeSystemVoice();
        }
        scan_->narrator.emplace(context_, scan_->driver, *voice_);
    }
}

void OneSwitch::followSetup() {
    const Preferences& preferences = context_.preferences;
    auto* trial = qobject_cast<TrialPrompt*>(context_.stage.surface());
    const bool awaitsSwitch = trial != nullptr && trial->way() == Access::Switch;
    // Nobody has been asked for their pace yet when they are greeted, or take their first steps.
    const SwitchSetup setup = trialPrompt_ != nullptr && context_.stage.surface() == trialPrompt_
                                  ? trial_
                              : awaitsSwitch || preferences.get(setting::firstStep) > 0
                                  ? SwitchSetup::storedOrSlow(preferences)
                                  : SwitchSetup::stored(preferences);
    const bool changed = std::exchange(setup_, setup) != setup;
    if (awaitsSwitch) {
        trial->lengthenTo(timeToConfirm(setup.scan));
        connect(trial, &QObject::destroyed, this, &OneSwitch::followSettings,
                Qt::ConnectionType(Qt::QueuedConnection | Qt::UniqueConnection));
    }
    if (scan_) {
        scan_->driver.configure(scanSettings());
    }
    if (changed) {
        emit setupChanged();
    }
}

ScanSettings OneSwitch::scanSettings() const {
    ScanSettings settings = setup_.scan;
    if (context_.stage.surface()->takesAnyPress()) {
        // In this mode no timer runs, so nothing ticks or comes to rest.
        settings.mode = ScanMode::TwoSwitches;
        settings.waitsAfterChoice = false;
    }
    return settings;
}

std::optional<Switch> OneSwitch::roleOf(const QString& input) const {
    const std::optional<Switch> role = setup_.roleOf(input);
    const bool isSwitch = role || isMouseInput(input) || isJoystickInput(input);
    return isSwitch && context_.stage.surface()->takesAnyPress() ? Switch::Main : role;
}

void OneSwitch::start() {
    if (scan_) {
        return;
    }
    context_.stage.retract(offNotice_);
    scan_ = std::make_unique<Scan>(context_, scanSettings());
    connect(&scan_->driver, &ScanDriver::changed, this, [this] {
        scan_->highlight.follow();
        scan_->bar.follow();
    });
    connect(&scan_->driver, &ScanDriver::cued, this, &OneSwitch::tone);
    QStatusBar* strip = window_.statusBar();
    strip->setSizeGripEnabled(false);
    strip->addPermanentWidget(&scan_->bar, 1);
    strip->show();
    scan_->driver.start();
}

/// The first questions wait until scanning is really this player's way.
void OneSwitch::welcome() {
    const Preferences& preferences = context_.preferences;
    if (!preferences.stored(setting::oneSwitch) || preferences.get(setting::firstStep) > 0 ||
        context_.stage.findChild<TrialPrompt*>() != nullptr ||
        std::exchange(scan_->welcomed, true)) {
        return;
    }
    if (preferences.get(setting::switchClicks)) {
        offerFullScreenOnce(context_);
    }
    offerPaceOnce(*this);
}

void OneSwitch::stop() {
    if (!scan_) {
        return;
    }
    scan_.reset();
    window_.statusBar()->hide();
    context_.stage.setAway(Stage::Away::Resting, false);
    context_.stage.dispatch(Command{}, Device::Mouse);
}

void OneSwitch::sayOff(const QString& notice) {
    offNotice_ = notice.arg(context_.commands.keyName(command::oneSwitch));
    context_.stage.notify(offNotice_);
}

void OneSwitch::hear(const QString& input, bool down) {
    if (down && listening()) {
        // A bounce of the press that opened the prompt is no answer to it.
        if (!scan_ || context_.time.now() >= scanner()->ignoresUntil()) {
            static_cast<ListeningPrompt*>(context_.stage.surface())->hear(input);
        }
        return;
    }
    if (!scan_) {
        hearWhileOff(input, down);
        return;
    }
    if (!down) {
        // By the role it had when it went down: that press may have changed the setup.
        if (const auto held = scan_->roles.extract(input)) {
            scan_->driver.setSwitch(held.mapped(), false);
        }
    } else if (const auto role = roleOf(input); role && !closeUnscannable(context_.stage)) {
        if (!window_.isActiveWindow()) {
            window_.setWindowState(window_.windowState() & ~Qt::WindowMinimized);
            window_.raise();
            window_.activateWindow();
            // The system may refuse, and then the press would act on a window that nobody sees.
            return;
        }
        if (context_.preferences.stored(setting::oneSwitch)) {
            context_.preferences.set(setting::switchClicks, isMouseInput(input));
        }
        scan_->roles[input] = *role;
        scan_->driver.setSwitch(*role, true);
    }
}

void OneSwitch::hearWhileOff(const QString& input, bool down) {
    // A mouse player holds a button over a chord for as long as they think, so there it is only a
    // click.
    const bool onlyAClick = down && isMouseInput(input) && input_.pointerHasMoved() &&
                            !context_.stage.atHome() && !hold_.follows(input);
    const bool isSwitch = setup_.roleOf(input) == Switch::Main || others_.own(input);
    if (isSwitch && QApplication::activeWindow() != nullptr && !onlyAClick &&
        !context_.preferences.get(setting::locked)) {
        hold_.setSwitch(input, down);
        constexpr int pressesBeforeAdvice = 4;
        if (down && input == keyInput(Qt::Key_Space) &&
            !context_.preferences.get(setting::paceOffered) &&
            ++lonePresses_ % pressesBeforeAdvice == 0) {
            context_.stage.notify(
                tr("Playing with one switch? Hold it for 3 seconds, then let go."));
        }
    } else if (down) {
        lonePresses_ = 0;
        hold_.cancel();
    }
}

void OneSwitch::escape() {
    Preferences& preferences = context_.preferences;
    Surface* surface = context_.stage.surface();
    if (listening() || qobject_cast<CountdownPrompt*>(surface) != nullptr) {
        emit surface->closeRequested();
    } else if (preferences.get(setting::locked)) {
        context_.stage.notify(
            tr("Flag Day is locked. %1 unlocks it.").arg(context_.commands.keyName(command::lock)));
    } else {
        preferences.setForNow(setting::oneSwitch, false);
        sayOff(tr("Scanning is off until Flag Day next starts. %1 turns it on again."));
        // Whoever takes the mouse may be somebody else, whose wins must not become this player's.
        if (!context_.players.others().empty()) {
            context_.stage.run(command::players);
        }
    }
}

bool OneSwitch::listening() const {
    return qobject_cast<ListeningPrompt*>(context_.stage.surface()) != nullptr;
}

} // namespace flagday::ui
