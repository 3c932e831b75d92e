#include "tests/ui/support/switch_player.h"

#include "core/input/tremor.h"
#include "ui/access/stop_names.h"
#include "ui/kit/stage/control_tree.h"

#include <QTest>

namespace flagday::test {
namespace {

constexpr int mostScanSteps = 500;

bool leadsTo(const Choice& stop, const SwitchPlayer::Wanted& wanted) {
    return (stop.action && wanted(stop)) ||
           std::ranges::any_of(stop.children,
                               [&](const Choice& child) { return leadsTo(child, wanted); });
}

void gatherActions(const Choice& stop, const QString& group, bool within,
                   std::vector<Action>& actions) {
    if (stop.action && within) {
        actions.push_back(*stop.action);
    }
    within = within || QString::fromStdString(stop.name).startsWith(group);
    for (const Choice& child : stop.children) {
        gatherActions(child, group, within, actions);
    }
}

} // namespace

SwitchPlayer::SwitchPlayer(bool firstLaunch) : Player(firstLaunch) {
    if (!firstLaunch) {
        context().preferences.set(ui::setting::paceOffered, true);
        context().preferences.set(ui::setting::oneSwitch, true);
        settle();
    }
}

QString SwitchPlayer::lit() const {
    const Choice* stop = scanner().lit();
    return stop != nullptr ? ui::stopName(stage(), *stop) : QString();
}

void SwitchPlayer::down(Qt::Key key) {
    downAt_ = time.now();
    QTest::keyPress(window().windowHandle(), key);
    settle();
}

void SwitchPlayer::up(Qt::Key key) {
    QTest::keyRelease(window().windowHandle(), key);
    const bool steady = time.now() + KeyDebouncer::settleTime - downAt_ >= steadyHold;
    wait(KeyDebouncer::settleTime + (steady ? longestGap : Millis(0)));
}

void SwitchPlayer::tap(Qt::Key key) {
    down(key);
    up(key);
}

void SwitchPlayer::step() {
    if (const auto due = scanner().deadline()) {
        time.pass(*due - time.now());
    }
}

bool SwitchPlayer::choose(const Wanted& wanted) {
    if (scanner().resting()) {
        press();
    }
    if (!leadsTo({.children = ui::scanStops(stage())}, wanted)) {
        return false;
    }
    for (int turn = 0; turn < mostScanSteps && scanner().lit() != nullptr; ++turn) {
        const Choice& stop = *scanner().lit();
        if (stop.action && wanted(stop)) {
            press();
            return true;
        }
        const bool leaves = stop.kind == Choice::Kind::Back && !leadsTo(scanner().group(), wanted);
        if (leaves || leadsTo(stop, wanted)) {
            press();
        } else {
            ++steps;
            step();
        }
    }
    return false;
}

bool SwitchPlayer::choose(const QString& name, const QString& group) {
    std::vector<Action> actions;
    gatherActions({.children = ui::scanStops(stage())}, group, false, actions);
    QWidget* named = control(name);
    return choose([&](const Choice& stop) {
        const bool fits = stop.name == name.toStdString() ||
                          (named != nullptr && stop.action == Action(Press{ui::controlId(named)}));
        return fits && (group.isEmpty() || std::ranges::count(actions, *stop.action) > 0);
    });
}

bool SwitchPlayer::choose(Cell cell) {
    return choose([cell](const Choice& stop) { return stop.cells == std::vector{cell}; });
}

bool SwitchPlayer::command(const std::string& id) {
    const auto chooseCommand = [this](const std::string& which) {
        return choose([&](const Choice& stop) { return stop.action == Action(Command{which}); });
    };
    return chooseCommand(id) || (chooseCommand(menuCommand) && choose(QString::fromStdString(id)));
}

bool SwitchPlayer::spell(const QString& text) {
    const auto type = [this](QChar character) {
        return choose(character == ' ' ? "Space" : QString(character.toLower()));
    };
    return std::ranges::all_of(text, type) && choose("Done");
}

/// Then waits for as long as another press would be ignored.
void SwitchPlayer::press() {
    const ScanSettings settings = scanner().settings();
    ++presses;
    waitUntilHeeded();
    down(switchKey);
    time.pass(settings.minimumHold);
    up(switchKey);
    time.pass(settings.ignoreTime);
    waitUntilHeeded();
}

void SwitchPlayer::waitUntilHeeded() {
    if (const Scanner* scan = window().oneSwitch().scanner()) {
        time.pass(scan->ignoresUntil() - time.now());
    }
}

} // namespace flagday::test
