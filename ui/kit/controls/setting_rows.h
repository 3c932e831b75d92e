#pragma once

#include "ui/kit/controls/stepper.h"
#include "ui/kit/preferences.h"

namespace flagday::ui {

/// Adds controls to a column, each tied both ways to a setting.
class SettingRows {
public:
    SettingRows(Preferences& preferences, QVBoxLayout* column)
        : preferences_(preferences), column_(column) {}

    QPushButton* toggle(const QString& name, ToggleSetting setting);
    Stepper* options(const QString& name, NumberSetting setting, const QStringList& names);
    Stepper* number(const QString& name, NumberSetting setting, Stepper::Wording wording = {});
    void note(const QString& text);

    Preferences& preferences() const { return preferences_; }
    QVBoxLayout* column() const { return column_; }

private:
    Stepper* tie(const QString& name, Stepper* stepper, NumberSetting setting);

    Preferences& preferences_;
    QVBoxLayout* column_;
};

/// A card of the settings page, and a group of the scan.
struct SettingsSection {
    QString title;
    std::function<void(SettingRows&)> fill;
};

struct SettingsTab {
    const char* id;
    QString title;
    std::vector<SettingsSection> sections;
};

} // namespace flagday::ui
