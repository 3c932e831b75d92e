#pragma once

#include "core/input/scanner.h"
#include "ui/kit/preferences.h"

namespace flagday::ui {

namespace setting {
inline constexpr NumberSetting scanMode{"switch/mode", 0, 0, 3};
// In tenths of a second.
inline constexpr NumberSetting stepTime{"switch/stepTime", 10, 3, 100};
inline constexpr NumberSetting firstDelay{"switch/firstDelay", 5, 0, 50};
inline constexpr NumberSetting minimumHold{"switch/minimumHold", 0, 0, 30};
inline constexpr NumberSetting ignoreTime{"switch/ignoreTime", 5, 0, 50};
inline constexpr NumberSetting loopsBeforeRest{"switch/loopsBeforeRest", 3, 1, 20};
inline constexpr ToggleSetting waitAfterChoice{"switch/waitAfterChoice", false};

inline constexpr const char* mainSwitch = "switch/main";
inline constexpr const char* stepSwitch = "switch/step";

inline constexpr NumberSetting highlightColour{"switch/colour", 0, 0, 5};
inline constexpr ToggleSetting showNextStops{"switch/nextStops", true};
inline constexpr ToggleSetting scanTones{"switch/tones", true};
inline constexpr ToggleSetting scanSpeech{"switch/speech", false};
inline constexpr ToggleSetting speakNumbers{"switch/speakNumbers", true};
/// From slowest to fastest.
inline constexpr NumberSetting speechRate{"switch/speechRate", 5, 0, 10};
/// The last press of the switch was a click, so it needs the pointer on the window.
inline constexpr ToggleSetting switchClicks{"switch/clicks", false};
inline constexpr ToggleSetting fullScreenOffered{"switch/fullScreenOffered", false};
inline constexpr ToggleSetting paceOffered{"switch/paceOffered", false};
} // namespace setting

inline constexpr Millis tenthOfSecond{100};
/// Whoever cannot keep up with the usual pace must still be able to ask for another.
inline constexpr Millis slowStepTime{4000};

/// Anything that can be a switch is known by a word such as these give, which is also stored.
QString keyInput(int key);
QString mouseInput(Qt::MouseButton button);
QString joystickInput(const QString& buttonName);
bool isJoystickInput(const QString& input);
bool isMouseInput(const QString& input);
QString inputName(const QString& input);

/// "1.5 s"
QString secondsName(Millis time);

/// The settings that could lock a player out if they were wrong.
struct SwitchSetup {
    ScanSettings scan;
    /// The inputs that were learned. While one is empty, its usual inputs serve.
    QString main;
    QString step;

    static SwitchSetup stored(const Preferences& preferences);
    /// The same, but slow enough for anyone if no pace has ever been chosen.
    static SwitchSetup storedOrSlow(const Preferences& preferences);
    void store(Preferences& preferences) const;

    std::optional<Switch> roleOf(const QString& input) const;
    void learn(Switch which, const QString& input);
    QString nameOf(Switch which) const;

    friend bool operator==(const SwitchSetup&, const SwitchSetup&) = default;
};

} // namespace flagday::ui
