#include "ui/access/one_switch.h"

#include "ui/access/highlight.h"
#include "ui/access/pointer_keeper.h"
#include "ui/access/scan_bar.h"
#include "ui/access/setup_prompts.h"
#include "ui/access/speech/narrator.h"
#include "ui/access/switch_settings.h"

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
};

OneSwitch::OneSwitch(Context& context, QMainWindow& window)
    : context_(context), window_(window), setup_(SwitchSetup::stored(context.preferences)),
      input_(
          window, context.time,
          {[this](const QString& input) { return listening() || (scan_ && setup_.roleOf(input)); },
           [this] { return listening() || scan_; }}),
      hold_(context) {
    addCommands();
    connect(&input_, &SwitchInput::changed, this, &OneSwitch::hear);
    connect(&input_, &SwitchInput::escaped, this, &OneSwitch::escape);
    connect(&hold_, &LongHold::completed, this, [this](bool byClick) {
        context_.preferences.set(setting::switchClicks, byClick);
        toggle();
    });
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
    if (scan_ && context_.stage.device() == Device::Switch) {
        askToStopScanning(context_);
    } else {
        context_.preferences.set(setting::oneSwitch, !scan_);
    }
}

void OneSwitch::followSettings() {
    followSetup();
    if (!context_.preferences.get(setting::oneSwitch)) {
        stop();
        return;
    }
    start();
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
    const bool onTrial = trialPrompt_ != nullptr && context_.stage.surface() == trialPrompt_;
    const SwitchSetup setup = onTrial ? trial_ : SwitchSetup::stored(context_.preferences);
    if (std::exchange(setup_, setup) == setup) {
        return;
    }
    if (scan_) {
        scan_->driver.configure(setup.scan);
    }
    emit setupChanged();
}

void OneSwitch::start() {
    if (scan_) {
        return;
    }
    context_.stage.retract(offNotice());
    scan_ = std::make_unique<Scan>(context_, setup_.scan);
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
    if (context_.preferences.get(setting::switchClicks)) {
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
    context_.stage.notify(offNotice());
}

QString OneSwitch::offNotice() const {
    return tr("Scanning is off. %1 turns it on again.")
        .arg(context_.commands.keyName(command::oneSwitch));
}

void OneSwitch::hear(const QString& input, bool down) {
    if (down && listening()) {
        static_cast<ListeningPrompt*>(context_.stage.surface())->hear(input);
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
    } else if (const auto role = setup_.roleOf(input); role && !closeUnscannable(context_.stage)) {
        if (!window_.isActiveWindow()) {
            window_.setWindowState(window_.windowState() & ~Qt::WindowMinimized);
            window_.raise();
            window_.activateWindow();
            // The system may refuse, and then the press would act on a window that nobody sees.
            return;
        }
        context_.preferences.set(setting::switchClicks, isMouseInput(input));
        scan_->roles[input] = *role;
        scan_->driver.setSwitch(*role, true);
    }
}

void OneSwitch::hearWhileOff(const QString& input, bool down) {
    // A mouse player holds a button over a chord for as long as they think, so there it is only a
    // click.
    const bool onlyAClick =
        down && isMouseInput(input) && input_.pointerHasMoved() && !context_.stage.atHome();
    if (setup_.roleOf(input) == Switch::Main && QApplication::activeWindow() != nullptr &&
        !onlyAClick) {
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
    if (listening()) {
        emit context_.stage.surface()->closeRequested();
    } else {
        context_.preferences.set(setting::oneSwitch, false);
    }
}

bool OneSwitch::listening() const {
    return qobject_cast<ListeningPrompt*>(context_.stage.surface()) != nullptr;
}

} // namespace flagday::ui
