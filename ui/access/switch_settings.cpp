#include "ui/access/switch_settings.h"

#include "ui/access/highlight.h"
#include "ui/access/reaction_test.h"

#include <QCoreApplication>

namespace flagday::ui {
namespace {

struct SwitchSettings {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::SwitchSettings)
};

/// The mode and the times. While scanning they are a draft until they are tried, so that the
/// scan does not change under the player at each press of an arrow.
class PaceRows final : public QObject {
public:
    PaceRows(OneSwitch& oneSwitch, QVBoxLayout* column)
        : QObject(column), oneSwitch_(oneSwitch), column_(column),
          try_(makeButton(SwitchSettings::tr("Try these changes"),
                          [this] { proposeSetup(oneSwitch_, draft()); })) {
        addTime(SwitchSettings::tr("Step time"), setting::stepTime, &ScanSettings::stepTime);
        addTime(SwitchSettings::tr("Extra time on the first stop"), setting::firstDelay,
                &ScanSettings::firstDelay);
        addTime(SwitchSettings::tr("Minimum hold"), setting::minimumHold,
                &ScanSettings::minimumHold);
        addTime(SwitchSettings::tr("Ignore presses after a choice"), setting::ignoreTime,
                &ScanSettings::ignoreTime);
        const QString mode = SwitchSettings::tr("Mode");
        mode_ = add(mode, new Stepper(mode, {SwitchSettings::tr("Automatic"),
                                             SwitchSettings::tr("Hold to scan, let go to choose"),
                                             SwitchSettings::tr("Press to step, wait to choose"),
                                             SwitchSettings::tr("Two switches")}));
        const QString loops = SwitchSettings::tr("Rounds before a rest");
        loops_ = add(loops, new Stepper(loops, setting::loopsBeforeRest.least,
                                        setting::loopsBeforeRest.most));
        waits_ = makeToggle(SwitchSettings::tr("Wait for a press after every choice"), false,
                            [this](bool) { followDraft(); });
        column->addWidget(waits_);
        QPushButton* test = makeButton(SwitchSettings::tr("Find my pace"), [&oneSwitch] {
            oneSwitch.context().stage.ask(new ReactionTest(oneSwitch));
        });
        column->addLayout(makeRow({nullptr, test, styled(try_, "primary")}));
        connect(&oneSwitch, &OneSwitch::setupChanged, this, &PaceRows::showSetup);
        showSetup();
    }

private:
    using Field = Millis ScanSettings::*;

    Stepper* add(const QString& name, Stepper* stepper) {
        column_->addLayout(makeLabelled(name, stepper));
        connect(stepper, &Stepper::changed, this, &PaceRows::followDraft);
        return stepper;
    }

    void addTime(const QString& name, NumberSetting range, Field field) {
        auto* stepper = new Stepper(name, range.least, range.most, [](int tenths) {
            return tenths == 0 ? SwitchSettings::tr("Off") : secondsName(tenths * tenthOfSecond);
        });
        stepper->setObjectName(range.key);
        times_.emplace_back(add(name, stepper), field);
    }

    SwitchSetup draft() const {
        SwitchSetup setup = oneSwitch_.setup();
        setup.scan.mode = static_cast<ScanMode>(mode_->value());
        setup.scan.loopsBeforeRest = loops_->value();
        setup.scan.waitsAfterChoice = waits_->isChecked();
        for (const auto& [stepper, field] : times_) {
            setup.scan.*field = stepper->value() * tenthOfSecond;
        }
        return setup;
    }

    void followDraft() {
        const bool scanning = oneSwitch_.scanner() != nullptr;
        try_->setVisible(scanning && draft() != oneSwitch_.setup());
        if (!scanning) {
            proposeSetup(oneSwitch_, draft());
        }
    }

    void showSetup() {
        const auto show = [](Stepper* stepper, auto value) {
            const QSignalBlocker quiet(stepper);
            stepper->setValue(static_cast<int>(value));
        };
        const ScanSettings& scan = oneSwitch_.setup().scan;
        show(mode_, scan.mode);
        show(loops_, scan.loopsBeforeRest);
        waits_->setChecked(scan.waitsAfterChoice);
        for (const auto& [stepper, field] : times_) {
            show(stepper, scan.*field / tenthOfSecond);
        }
        try_->hide();
    }

    OneSwitch& oneSwitch_;
    QVBoxLayout* column_;
    QPushButton* try_;
    Stepper* mode_ = nullptr;
    Stepper* loops_ = nullptr;
    QPushButton* waits_ = nullptr;
    std::vector<std::pair<Stepper*, Field>> times_;
};

void addLearnButton(OneSwitch& oneSwitch, SettingRows& rows, Switch which, const QString& name) {
    QPushButton* button = makeButton({}, [&oneSwitch, which] { learnSwitch(oneSwitch, which); });
    button->setObjectName(which == Switch::Main ? setting::mainSwitch : setting::stepSwitch);
    const auto showInput = [&oneSwitch, which, name, button] {
        QString input = oneSwitch.setup().nameOf(which);
        button->setAccessibleName(SwitchSettings::tr("%1: %2").arg(name, input));
        button->setText(input.replace("&", "&&"));
    };
    QObject::connect(&oneSwitch, &OneSwitch::setupChanged, button, showInput);
    showInput();
    rows.column()->addLayout(makeLabelled(name, button));
}

void addSwitchRows(OneSwitch& oneSwitch, SettingRows& rows) {
    addLearnButton(oneSwitch, rows, Switch::Main, SwitchSettings::tr("Switch that chooses"));
    addLearnButton(oneSwitch, rows, Switch::Step, SwitchSettings::tr("Second switch, that steps"));
    QPushButton* forget = makeButton(SwitchSettings::tr("Use the usual switches"), [&oneSwitch] {
        proposeSetup(oneSwitch, {oneSwitch.setup().scan});
    });
    Context& context = oneSwitch.context();
    QPushButton* scanning =
        makeToggle(SwitchSettings::tr("One-switch scanning"), false, [&context](bool on) {
            // While the mouse is lent, this is the way to end scanning for good.
            const bool lent = !on && !context.preferences.get(setting::oneSwitch);
            lent ? context.preferences.set(setting::oneSwitch, false)
                 : context.stage.run(command::oneSwitch);
        });
    const auto showScanning = [&context, scanning] {
        scanning->setChecked(context.preferences.stored(setting::oneSwitch));
    };
    QObject::connect(&context.stage, &Stage::choicesChanged, scanning, showScanning);
    showScanning();
    rows.column()->addLayout(makeRow({scanning, nullptr, forget}));
}

void addCueRows(SettingRows& rows) {
    rows.options(SwitchSettings::tr("Highlight colour"), setting::highlightColour,
                 highlightColourNames());
    rows.toggle(SwitchSettings::tr("Outline the next few stops"), setting::showNextStops);
    rows.toggle(SwitchSettings::tr("Tick at each step"), setting::scanTones);
}

void addSpeechRows(OneSwitch& oneSwitch, SettingRows& rows) {
    if (!oneSwitch.canSpeak()) {
        rows.column()->addWidget(makeParagraph(
            SwitchSettings::tr("This copy of Flag Day was built without speech. A screen reader "
                               "can still read out the scan.")));
        return;
    }
    Context& context = oneSwitch.context();
    Preferences& preferences = context.preferences;
    QPushButton* speech =
        makeToggle(SwitchSettings::tr("Speak each stop"), false, [&context, &preferences](bool on) {
            const auto set = [&preferences, on] { preferences.set(setting::scanSpeech, on); };
            // A player who does not see could never find this again.
            on ? set()
               : context.stage.confirm(SwitchSettings::tr("Turn speech off?"),
                                       SwitchSettings::tr("Turn it off"), set);
        });
    const auto showSpeech = [&preferences, speech] {
        speech->setChecked(preferences.get(setting::scanSpeech));
    };
    QObject::connect(&context.stage, &Stage::choicesChanged, speech, showSpeech);
    showSpeech();
    rows.column()->addWidget(speech);
    rows.number(SwitchSettings::tr("Speed of speech"), setting::speechRate);
    rows.toggle(SwitchSettings::tr("Speak the numbers round each tile"), setting::speakNumbers);
}

void addDiggingRows(SettingRows& rows) {
    rows.options(SwitchSettings::tr("Order of the tiles"), setting::scanOrder,
                 {SwitchSettings::tr("Nearby first"), SwitchSettings::tr("Row, then column")});
    rows.toggle(SwitchSettings::tr("Offer flag mode"), setting::offerFlagMode);
    rows.toggle(SwitchSettings::tr("Skip tiles that one number proves to be mines"),
                setting::skipProvenMines);
    rows.toggle(SwitchSettings::tr("Confirm before each dig"), setting::confirmDig);
}

} // namespace

SettingsTab switchSettings(OneSwitch& oneSwitch) {
    return {switchTabId,
            SwitchSettings::tr("One switch and dwell"),
            {{SwitchSettings::tr("Pace"),
              [&oneSwitch](SettingRows& rows) { new PaceRows(oneSwitch, rows.column()); }},
             {SwitchSettings::tr("Switches"),
              [&oneSwitch](SettingRows& rows) { addSwitchRows(oneSwitch, rows); }},
             {SwitchSettings::tr("Cues"), addCueRows},
             {SwitchSettings::tr("Speech"),
              [&oneSwitch](SettingRows& rows) { addSpeechRows(oneSwitch, rows); }},
             {SwitchSettings::tr("Digging"), addDiggingRows}}};
}

} // namespace flagday::ui
