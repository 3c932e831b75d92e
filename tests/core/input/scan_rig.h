#pragma once

#include "core/input/scanner.h"
#include "core/input/tremor.h"

#include <QString>

namespace flagday {

using namespace std::chrono_literals;

inline constexpr std::array allScanModes{ScanMode::Automatic, ScanMode::HoldToScan,
                                         ScanMode::StepAndWait, ScanMode::TwoSwitches};

/// A scanner with a made-up clock, on a page of the stops a, G (holding x and y) and c.
struct ScanRig {
    static Choice leaf(const char* name) {
        return {.kind = Choice::Kind::Control, .name = name, .action = Command{name}};
    }
    static Choice page() {
        return {
            .children = {leaf("a"), {.name = "G", .children = {leaf("x"), leaf("y")}}, leaf("c")}};
    }

    explicit ScanRig(ScanSettings settings = {}) : scanner(settings) {
        scanner.offer(page(), Offer::NewPage, now);
        scanner.takeEvents();
    }

    void wait(Millis time) {
        const Millis end = now + time;
        while (scanner.deadline() && *scanner.deadline() <= end) {
            scanner.advance(now = std::max(now, *scanner.deadline()));
        }
        now = end;
    }
    void nextDeadline() { wait(scanner.deadline().value() - now); }

    void tap(Millis held = 0ms, Switch which = Switch::Main) {
        scanner.press(which, now);
        wait(held);
        scanner.release(which, now);
        wait(held >= steadyHold ? longestGap : 0ms);
    }

    /// Chooses a stop of the current group the way that the mode has it done.
    void pick(const QString& name) {
        const ScanMode mode = scanner.settings().mode;
        const Millis held = scanner.settings().minimumHold;
        wait(scanner.settings().ignoreTime);
        if (mode == ScanMode::HoldToScan) {
            scanner.press(Switch::Main, now);
            wait(held);
        }
        for (int step = 0; step < 9 && lit() != name; ++step) {
            if (mode == ScanMode::Automatic || mode == ScanMode::HoldToScan) {
                nextDeadline();
            } else {
                tap(held, mode == ScanMode::TwoSwitches ? Switch::Step : Switch::Main);
            }
        }
        if (mode == ScanMode::HoldToScan) {
            scanner.release(Switch::Main, now);
            wait(longestGap);
        } else if (mode == ScanMode::StepAndWait) {
            nextDeadline();
        } else {
            tap(held);
        }
    }

    /// `<` for a Back stop, and nothing when nothing is lit.
    QString lit() const {
        const Choice* choice = scanner.lit();
        if (choice == nullptr) {
            return {};
        }
        return choice->kind == Choice::Kind::Back ? "<" : QString::fromStdString(choice->name);
    }

    /// The events since the last call: `>` arrived, `.` tick, `|` wrap, `z` rest, `!` wake, and
    /// the name of what was chosen in brackets.
    QString heard() {
        QString text;
        for (const ScanEvent& event : scanner.takeEvents()) {
            text += event.action
                        ? QString::fromStdString('[' + std::get<Command>(*event.action).id + ']')
                        : QString(">.| zw!").at(static_cast<int>(event.kind));
        }
        return text;
    }
    QString chosen() {
        return heard().removeIf([](QChar mark) { return QString(">.|").contains(mark); });
    }

    Scanner scanner;
    Millis now = 1000s;
};

} // namespace flagday
