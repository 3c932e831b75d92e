#include "ui/pages/settings_page.h"

#include "ui/pages/commands.h"

namespace flagday::ui {

SettingsPage::SettingsPage(Context& context, std::vector<SettingsTab> tabs)
    : Page("settings"), context_(context), tabs_(std::move(tabs)), card_(new Card) {
    QStringList titles;
    int current = 0;
    for (const SettingsTab& tab : tabs_) {
        if (context.preferences.value(setting::settingsTab) == tab.id) {
            current = static_cast<int>(titles.size());
        }
        titles << tab.title;
    }
    QWidget* list = makeTabs(
        titles, current, [this](int index) { showTab(index); }, QBoxLayout::TopToBottom);
    list->setObjectName("tabs");
    list->setAccessibleName(tr("Kinds of settings"));
    list->setMinimumWidth(ems(9));

    QHBoxLayout* columns = makeRow({});
    columns->setSpacing(ems(.8));
    columns->addWidget(list, 0, Qt::AlignTop);
    columns->addWidget(card_, 1);
    layOutTitled(tr("Settings"), 52)->addLayout(columns);
    showTab(current);
}

void SettingsPage::showTab(int index) {
    const SettingsTab& tab = tabs_[index];
    context_.preferences.setValue(setting::settingsTab, tab.id);
    clearLayout(card_->body());
    card_->setAccessibleName(tab.title);
    SettingRows rows(context_.preferences, card_->body());
    tab.fill(rows);
    card_->body()->addStretch();
}

SettingsTab lookSettings() {
    return {"look", SettingsPage::tr("Look"), [](SettingRows& rows) {
                rows.options(SettingsPage::tr("Atari colours"), setting::tv, {"PAL", "NTSC"});
                rows.toggle(SettingsPage::tr("High-contrast tiles"), setting::highContrast);
                rows.toggle(SettingsPage::tr("Reduce motion"), setting::reduceMotion);
            }};
}

} // namespace flagday::ui
