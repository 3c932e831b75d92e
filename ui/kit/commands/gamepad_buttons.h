#pragma once

#include "ui/kit/preferences.h"

#include <array>

/// A button's name is stable and fit for storing. A mapped pad's are SDL's ("a", "start",
/// "lefttrigger"); those of any other device are numbered ("button1").
namespace flagday::ui {

/// The direction pad or hat, in the order of Direction.
inline constexpr std::array directionButtons{"dpup", "dpdown", "dpleft", "dpright"};

QString numberedButton(int number);
bool isDirectionButton(const QString& buttonName);
/// What the player is shown: "Left trigger", "Button 1".
QString buttonLabel(const QString& buttonName);

/// Which entry of the command table each button stands for, as kept in the settings.
class ButtonBindings {
public:
    /// The job of the one button of an Atari stick, and at first of every numbered button.
    static constexpr const char* fire = "key.hold";

    explicit ButtonBindings(Preferences& preferences) : preferences_(preferences) {}

    /// Empty for a button that does nothing.
    QString commandOf(const QString& buttonName) const;
    /// Leaves out the numbered buttons that were never given a job.
    QStringList buttonsOf(const QString& commandId) const;

    /// Other buttons that have the same job keep it.
    void bind(const QString& buttonName, const QString& commandId);
    void restore();

private:
    QMap<QString, QString> rebound() const;

    Preferences& preferences_;
};

} // namespace flagday::ui
