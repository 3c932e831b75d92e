#pragma once

#include "ui/art/look.h"
#include "ui/kit/controls/theme.h"

#include <QHash>
#include <QSettings>

#include <optional>

namespace flagday::ui {

struct ToggleSetting {
    const char* key;
    bool fallback;
};

/// A number setting can also be the index of one of some named options. A stored value out of range
/// reads as the fallback.
struct NumberSetting {
    const char* key;
    int fallback;
    int least;
    int most;
};

/// The settings that more than one folder reads. The rest stand beside their features.
namespace setting {
inline constexpr NumberSetting tv{"look/tv", 0, 0, 1};
/// A Theme, or one more than the last for that of the system.
inline constexpr NumberSetting theme{"look/theme", 3, 0, 3};
inline constexpr ToggleSetting boardOnly{"window/boardOnly", false};
inline constexpr NumberSetting tiles{"look/tiles", 0, 0, 2};
/// In quarters of the system's size.
inline constexpr NumberSetting textSize{"look/textSize", 4, 4, 8};
inline constexpr ToggleSetting reduceMotion{"look/reduceMotion", false};
inline constexpr ToggleSetting oneSwitch{"switch/on", false};
inline constexpr ToggleSetting dwell{"dwell/on", false};
/// 0 is the whole game. In step 1 any press makes a good move, and in step 2 only good moves are
/// scanned.
inline constexpr NumberSetting firstStep{"switch/firstStep", 0, 0, 2};
/// The carer's lock.
inline constexpr ToggleSetting locked{"lock/on", false};
inline constexpr int pixelsPerToleranceStep = 5;
inline constexpr NumberSetting dwellTolerance{"dwell/tolerance", 5, 1, 16};
inline constexpr const char* playerName = "play/name";
inline constexpr const char* authorName = "editor/author";
/// The id of the tab that the settings page opens at.
inline constexpr const char* settingsTab = "settings/tab";

inline constexpr ToggleSetting swapButtons{"mouse/swapButtons", false};
/// A long touch always flags. This makes a long press of the mouse do so too.
inline constexpr ToggleSetting longPressFlags{"mouse/longPressFlags", false};
inline constexpr ToggleSetting numberChords{"mouse/numberChords", true};

/// 0 is nearby first, and 1 is row then column.
inline constexpr NumberSetting scanOrder{"switch/order", 0, 0, 1};
inline constexpr ToggleSetting offerFlagMode{"switch/flagMode", true};
inline constexpr ToggleSetting skipProvenMines{"switch/skipProvenMines", true};
inline constexpr ToggleSetting confirmDig{"switch/confirmDig", false};
} // namespace setting

/// What the player has chosen, kept in settings.ini in the data folder.
class Preferences : public QObject {
    Q_OBJECT

public:
    explicit Preferences(const QString& dataFolder);

    bool get(ToggleSetting setting) const;
    int get(NumberSetting setting) const;
    QVariant value(const QString& key) const { return file_.value(key); }
    QStringList keys() const { return file_.allKeys(); }

    void set(ToggleSetting setting, bool on) { setValue(setting.key, on); }
    void set(NumberSetting setting, int number) { setValue(setting.key, number); }
    /// An invalid value restores the default.
    void setValue(const QString& key, const QVariant& value);
    /// Gives a setting a value that is never stored. It holds until the setting is set, or until
    /// this is called with no value.
    void setForNow(ToggleSetting setting, std::optional<bool> on);
    /// What the setting will be at the next start.
    bool stored(ToggleSetting setting) const;

    Theme theme() const {
        const int chosen = get(setting::theme);
        return chosen == setting::theme.most ? systemTheme() : static_cast<Theme>(chosen);
    }
    /// Board only leaves no room for the controls that a switch or dwell needs.
    bool boardOnly() const {
        return get(setting::boardOnly) && !get(setting::oneSwitch) && !get(setting::dwell);
    }
    Look look() const;
    /// Dwell is off while scanning is on, because scanning takes the pointer.
    bool dwelling() const { return get(setting::dwell) && !get(setting::oneSwitch); }
    /// In pixels.
    int dwellTolerance() const {
        return setting::pixelsPerToleranceStep * get(setting::dwellTolerance);
    }

    /// In pixels, so that a rest on the next cell cannot pass for a tremble on this one.
    int leastDwellCell() const { return dwellTolerance() * 8 / 5; }
    /// The data folder, as the system writes its paths.
    QString folder() const;
    /// Writes the file now, as is done soon after every change.
    void save();

signals:
    void changed(const QString& key);
    /// Not sent again until a save has worked. The choices hold meanwhile.
    void saveFailed(const QString& path);

private:
    void upgradeFromFirstVersion();

    QSettings file_;
    QHash<QString, bool> forNow_;
    bool saveDue_ = false;
    bool failing_ = false;
};

} // namespace flagday::ui
