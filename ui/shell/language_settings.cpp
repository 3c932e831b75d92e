#include "ui/shell/language_settings.h"

#include "ui/wording/language.h"

#include <QCoreApplication>

namespace flagday::ui {
namespace {

struct LanguageSettings {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::LanguageSettings)
};

void fillLanguageSettings(Preferences& preferences, SettingRows& rows) {
    QStringList codes{QString()};
    QStringList names{LanguageSettings::tr("The system's language")};
    for (const QString& code : wording::Language::codes()) {
        codes << code;
        names << wording::Language::nameOf(code);
    }
    const auto current = static_cast<int>(codes.indexOf(preferences.value(languageKey).toString()));
    rows.column()->addWidget(makeTabs(names, current, [&preferences, codes](int index) {
        preferences.setValue(languageKey, codes[index]);
    }));
    rows.note(LanguageSettings::tr("Every language but English is machine-translated."));
}

} // namespace

SettingsSection languageSettings(Preferences& preferences) {
    return {LanguageSettings::tr("Language"),
            [&preferences](SettingRows& rows) { fillLanguageSettings(preferences, rows); }};
}

} // namespace flagday::ui
