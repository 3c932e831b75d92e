#pragma once

#include "core/input/scanner_place.h"
#include "core/input/scanner_settings.h"

#include <array>

namespace flagday {

/// Step is the second switch, which only ScanMode::TwoSwitches listens to.
enum class Switch : std::uint8_t { Main, Step };

enum class Offer : std::uint8_t {
    NewPage,  ///< start over from the first stop
    SamePage, ///< keep the place and the pace, so that a stepper can be pressed again and again
    Question, ///< a new page that a press must not answer within `questionGuard`
};

struct ScanEvent {
    enum class Kind : std::uint8_t {
        Arrived, ///< a stop is lit without a step: on a new page, or going into or out of a group
        Tick,    ///< a step
        Wrap,    ///< a step that ends a loop
        Chosen,
        Rest,
        Wait, ///< like a rest, but the player is there, and thinking
        Wake,
    };

    Kind kind;
    /// What was Chosen.
    std::optional<Action> action;

    bool isStep() const { return kind == Kind::Tick || kind == Kind::Wrap; }

    friend bool operator==(const ScanEvent&, const ScanEvent&) = default;
};

/// Switch scanning over a tree of choices. It reads no clock and calls nobody: after each call that
/// changes it, take its events, draw `lit()`, and see that `advance()` is called at `deadline()`.
class Scanner {
public:
    explicit Scanner(ScanSettings settings = {}) : settings_(settings) {}

    const ScanSettings& settings() const { return settings_; }
    void configure(ScanSettings settings, Millis now);
    /// The root's children are the top-level stops. A resting scan goes on resting.
    void offer(Choice tree, Offer how, Millis now);

    void press(Switch which, Millis now);
    void release(Switch which, Millis now);
    /// However late it is called, it takes one step, so that no stop goes by unseen.
    void advance(Millis now);
    /// Losing focus rests the scan. Getting it back wakes it, and so does a press.
    void setFocused(bool focused, Millis now);
    /// Rests, and lets go of the switches without choosing: for a switch that is unplugged.
    void rest();
    /// Stands still until a press, as at rest.
    void wait();
    /// The step time is counted from when speech ends, or has lasted `atMost`. Zero is for silence.
    void setSpeaking(Millis atMost, Millis now);

    std::vector<ScanEvent> takeEvents();
    std::optional<Millis> deadline() const;
    bool resting() const { return resting_; }
    bool waiting() const { return waiting_; }
    /// Presses before this moment are dropped.
    Millis ignoresUntil() const { return ignoreUntil_; }
    /// Null at rest, with nothing on offer, and in StepAndWait until a press lights the stop that
    /// heads `upcoming()`. These pointers last until the next offer.
    const Choice* lit() const;
    std::vector<const Choice*> upcoming(std::size_t most) const;
    /// The group being scanned, which a lit Back stop would leave.
    const Choice& group() const { return place_.group(); }

private:
    /// A press that has not been dropped, while its switch is down.
    struct Hold {
        Switch which;
        Millis since;
        /// It has lasted for the minimum hold.
        bool counted = false;
    };

    /// One switch. After a steady hold it still counts as down until its gap has ended.
    struct Contact {
        bool down = false;
        Millis since{};
        std::optional<Millis> gapEnds;
    };

    Contact& contactOf(Switch which) { return contacts_.at(static_cast<std::size_t>(which)); }
    /// When the gap in the press that is under way ends, if it is in one.
    std::optional<Millis> gapInHold() const;
    void letGo(Switch which, Millis now);
    void guardQuestion(Millis now);
    bool scanning() const { return !resting_ && !place_.empty(); }
    bool timerRuns() const;
    void countHold(Millis now);
    void onTimer(Millis now);
    void step(Millis now);
    void choose(Millis now);
    void wake(Millis now);
    void beginWaiting(Millis now);
    void arrive(Millis now);
    void startTimer(Millis now, bool withDelay);
    void tell(ScanEvent::Kind kind) { events_.push_back({kind}); }

    ScanSettings settings_;
    ScannerPlace place_;
    std::array<Contact, 2> contacts_{};
    bool question_ = false;
    std::optional<Hold> hold_;
    Millis timerEnds_{};
    Millis ignoreUntil_{};
    std::size_t idleSteps_ = 0;
    bool resting_ = false;
    bool waiting_ = false;
    bool wakesWithFocus_ = false;
    Millis speech_{};
    /// StepAndWait lights nothing before a press, or it would choose with nobody there.
    bool awaitsPress_ = false;
    std::vector<ScanEvent> events_;
};

} // namespace flagday
