#pragma once

#include "ui/kit/preferences.h"
#include "ui/kit/stepper.h"

namespace flagday::ui {

/// Adds controls to a column, each tied both ways to a setting.
class SettingRows {
public:
    SettingRows(Preferences& preferences, QVBoxLayout* column)
        : preferences_(preferences), column_(column) {}

    QPushButton* toggle(const QString& name, ToggleSetting setting);
    Stepper* options(const QString& name, NumberSetting setting, const QStringList& names);
    Stepper* number(const QString& name, NumberSetting setting, Stepper::Wording wording = {});
    void heading(const QString& text);
    void note(const QString& text);

    QVBoxLayout* column() const { return column_; }

private:
    Stepper* tie(const QString& name, Stepper* stepper, NumberSetting setting);

    Preferences& preferences_;
    QVBoxLayout* column_;
};

/// One tab of the settings page.
struct SettingsTab {
    const char* id;
    QString title;
    std::function<void(SettingRows&)> fill;
};

} // namespace flagday::ui
