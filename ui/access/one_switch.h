#pragma once

#include "ui/access/long_hold.h"
#include "ui/access/other_switch_players.h"
#include "ui/access/scan_driver.h"
#include "ui/access/speech/voice.h"
#include "ui/access/switch_input.h"
#include "ui/access/switch_setup.h"

class QMainWindow;

namespace flagday::ui {

namespace command {
inline constexpr const char* oneSwitch = "scan.toggle";
inline constexpr const char* switchSettings = "scan.settings";
} // namespace command

/// One-switch play as a whole: it turns scanning on and off, and joins the switch, the scan and
/// its cues. While it is off, nothing runs but the listening for a long hold.
class OneSwitch : public QObject {
    Q_OBJECT

public:
    OneSwitch(Context& context, QMainWindow& window);
    ~OneSwitch() override;

    /// Once the stage has a page. Scanning then follows its setting.
    void begin();

    Context& context() const { return context_; }
    /// Null while scanning is off.
    const Scanner* scanner() const;

    /// The one in force: the stored one, unless another is being tried.
    const SwitchSetup& setup() const { return setup_; }
    /// Puts a setup in force, without storing it, for as long as this prompt is on top.
    void askWith(Prompt* prompt, const SwitchSetup& setup);

    SwitchInput& input() { return input_; }
    void loseJoystick();

    /// Silent while tones are off.
    void tone(ScanEvent::Kind kind);
    bool canSpeak() const { return voice_ || hasSystemVoice(); }
    void setVoice(std::unique_ptr<Voice> voice) { voice_ = std::move(voice); }

signals:
    void setupChanged();
    void toned(flagday::ScanEvent::Kind kind);

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;

private:
    struct Scan;

    void addCommands();
    void toggle();
    void followSettings();
    void followSetup();
    void start();
    void stop();
    void welcome();
    void sayOff(const QString& notice);
    ScanSettings scanSettings() const;
    std::optional<Switch> roleOf(const QString& input) const;
    void answerHold(const QString& input);
    void hear(const QString& input, bool down);
    void hearWhileOff(const QString& input, bool down);
    void escape();
    bool listening() const;

    Context& context_;
    QMainWindow& window_;
    SwitchSetup setup_;
    QPointer<Prompt> trialPrompt_;
    SwitchSetup trial_;
    SwitchInput input_;
    LongHold hold_;
    OtherSwitchPlayers others_{*this, context_.players};
    QString offNotice_;
    /// Presses of a key that could be a switch, with nothing else between them.
    int lonePresses_ = 0;
    std::unique_ptr<Voice> voice_;
    std::unique_ptr<Scan> scan_;
};

} // namespace flagday::ui
