#pragma once

#include "ui/access/one_switch.h"

/// The prompts by which someone with only a switch changes how the switch works.
namespace flagday::ui {

/// Hears the switch itself, and is not scanned. It closes when nothing has been pressed for a
/// while, so that it traps nobody.
class ListeningPrompt : public Prompt {
    Q_OBJECT

public:
    ListeningPrompt(Time& time, const QString& title, const QString& text);

    virtual void hear(const QString& input) = 0;
    std::vector<Choice> choices() override { return {}; }

protected:
    void waitAfresh();

private:
    Alarm patience_;
};

/// Time to read a trial's question, and then for two loops of its two answers.
Millis timeToConfirm(const ScanSettings& scan);
/// While scanning, the setup is kept only if the player can confirm it by using it.
void proposeSetup(OneSwitch& oneSwitch, const SwitchSetup& setup);
void learnSwitch(OneSwitch& oneSwitch, Switch which);

/// The first time that scanning starts, offers the reaction test and the confirming of digs.
void offerPaceOnce(OneSwitch& oneSwitch);
void offerFullScreenOnce(Context& context);

} // namespace flagday::ui
