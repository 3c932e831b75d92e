#pragma once

#include "ui/kit/context.h"
#include "ui/kit/controls/setting_rows.h"

namespace flagday::ui {

/// Tabs of settings, each filled by the feature that they belong to. A change holds at once.
class SettingsPage : public Page {
    Q_OBJECT

public:
    SettingsPage(Context& context, std::vector<SettingsTab> tabs);

private:
    void showTab(int index);

    Context& context_;
    std::vector<SettingsTab> tabs_;
    QHBoxLayout* cards_;
};

SettingsSection lookSettings();

} // namespace flagday::ui
