#pragma once

#include "tests/ui/support/player.h"

namespace flagday::test {

/// A player with one key, Space, who watches the automatic scan and presses at the right moment.
class SwitchPlayer : public Player {
public:
    using Wanted = std::function<bool(const Choice&)>;

    /// Scanning is on from the start, unless it is the `firstLaunch`.
    explicit SwitchPlayer(bool firstLaunch = false);

    /// Scanning must be on.
    const Scanner& scanner() const { return *window().oneSwitch().scanner(); }
    /// The name of the lit stop, or nothing.
    QString lit() const;

    void down(Qt::Key key = Qt::Key_Space);
    /// It then waits until the release counts, which takes longer after a steady hold.
    void up(Qt::Key key = Qt::Key_Space);
    void tap(Qt::Key key = Qt::Key_Space);
    /// Waits for the scan's next step.
    void step();

    /// Each goes in and out of groups as need be, and chooses the first stop that fits. They are
    /// false if the surface has none, so wrap them in QVERIFY.
    [[nodiscard]] bool choose(const Wanted& wanted);
    /// By the stop's name or its control's object name, within a group whose name starts so.
    [[nodiscard]] bool choose(const QString& name, const QString& group = {});
    [[nodiscard]] bool choose(Cell cell);
    /// By a stop of its own if it has one, and otherwise through the menu.
    [[nodiscard]] bool command(const std::string& id);
    /// On the on-screen keyboard, which must be open. It chooses Done at the end.
    [[nodiscard]] bool spell(const QString& text);

    /// For a player whose switch is another key.
    Qt::Key switchKey = Qt::Key_Space;
    /// What choosing has taken so far.
    int presses = 0;
    int steps = 0;

private:
    void press();
    void waitUntilHeeded();

    Millis downAt_{};
};

} // namespace flagday::test
