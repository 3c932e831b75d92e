#pragma once

#include "core/input/scanner.h"
#include "ui/kit/stage/stage.h"

namespace flagday::ui {

/// Runs the scanner on the window's clock over whatever the stage offers, and carries out what
/// is chosen. It scans for as long as it exists.
class ScanDriver : public QObject {
    Q_OBJECT

public:
    ScanDriver(Stage& stage, Time& time, ScanSettings settings);

    const Scanner& scanner() const { return scanner_; }

    void start();
    void configure(ScanSettings settings);
    void setSwitch(Switch which, bool down);
    void setFocused(bool focused);
    void setSpeaking(Millis atMost);
    void wait();
    void rest();

signals:
    /// This is sent once for each thing that the scan does.
    void cued(flagday::ScanEvent::Kind kind);
    /// What is lit, or what comes next, may be different.
    void changed();

private:
    void ask(Offer how);
    void follow();
    void carryOut(const ScanEvent& event);
    void choose(const Action& action);
    void offerStops(Offer how);

    Stage& stage_;
    Time& time_;
    Scanner scanner_;
    Alarm deadline_;
    std::optional<Offer> wanted_;
    /// The control that the frame has stayed on since it was chosen, and its opposite.
    std::pair<int, int> repeated_;
    bool following_ = false;
    bool rested_ = false;
};

/// What the top surface offers, with a way to the menu on every page.
std::vector<Choice> scanStops(Stage& stage);

} // namespace flagday::ui
