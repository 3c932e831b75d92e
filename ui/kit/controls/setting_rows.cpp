#include "ui/kit/controls/setting_rows.h"

namespace flagday::ui {

QPushButton* SettingRows::toggle(const QString& name, ToggleSetting setting) {
    Preferences* preferences = &preferences_;
    QPushButton* button = makeToggle(name, preferences->get(setting),
                                     [=](bool on) { preferences->set(setting, on); });
    button->setObjectName(setting.key);
    QObject::connect(preferences, &Preferences::changed, button,
                     [=] { button->setChecked(preferences->get(setting)); });
    column_->addWidget(button);
    return button;
}

Stepper* SettingRows::options(const QString& name, NumberSetting setting,
                              const QStringList& names) {
    return tie(name, new Stepper(name, names), setting);
}

Stepper* SettingRows::number(const QString& name, NumberSetting setting, Stepper::Wording wording) {
    return tie(name, new Stepper(name, setting.least, setting.most, std::move(wording)), setting);
}

void SettingRows::note(const QString& text) {
    column_->addWidget(makeParagraph(text, TextStyle::Quiet));
}

Stepper* SettingRows::tie(const QString& name, Stepper* stepper, NumberSetting setting) {
    Preferences* preferences = &preferences_;
    stepper->setObjectName(setting.key);
    stepper->setValue(preferences->get(setting));
    QObject::connect(stepper, &Stepper::changed, preferences,
                     [=](int value) { preferences->set(setting, value); });
    QObject::connect(preferences, &Preferences::changed, stepper,
                     [=] { stepper->setValue(preferences->get(setting)); });
    column_->addLayout(makeLabelled(name, stepper));
    return stepper;
}

} // namespace flagday::ui
