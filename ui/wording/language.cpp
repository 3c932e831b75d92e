#include "ui/wording/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>

namespace flagday::wording {
namespace {

constexpr const char* catalogueFolder = ":/translations";

} // namespace

void Language::use(const QString& code) {
    QCoreApplication::removeTranslator(&ours_);
    QCoreApplication::removeTranslator(&qts_);
    const QLocale locale = code.isEmpty() ? QLocale::system() : QLocale(code);
    QLocale::setDefault(locale);
    if (load(ours_, locale)) {
        QCoreApplication::installTranslator(&ours_);
    }
    if (qts_.load(QLocale(ours_.language()), "qtbase", "_",
                  QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(&qts_);
    }
}

bool Language::load(QTranslator& translator, const QLocale& locale) {
    // English has a file too, for its plurals.
    return translator.load(locale, "flagday", "_", catalogueFolder) ||
           translator.load("flagday_en", catalogueFolder);
}

QLocale Language::spoken() {
    //: The code of the language of this translation.
    const QLocale ours(QCoreApplication::translate("Language", "en"));
    return QLocale().language() == ours.language() ? QLocale() : ours;
}

QStringList Language::codes() {
    QStringList codes;
    for (const QFileInfo& file : QDir(catalogueFolder).entryInfoList()) {
        codes << file.baseName().section('_', 1);
    }
    return codes;
}

QString Language::nameOf(const QString& code) {
    const QLocale locale(code);
    // Qt names these two after their default countries.
    if (locale.language() == QLocale::English || locale.language() == QLocale::Spanish) {
        return locale.language() == QLocale::English ? "English" : "Español";
    }
    const QString name = locale.nativeLanguageName();
    return locale.toUpper(name.first(1)) + name.sliced(1);
}

} // namespace flagday::wording
