#pragma once

#include <QLocale>
#include <QTranslator>

namespace flagday::wording {

/// Keeps one language's translations installed, ours and Qt's, for as long as it lives.
class Language {
public:
    /// An empty code is the system's language. English stands in for one that we lack.
    explicit Language(const QString& code = {}) { use(code); }

    void use(const QString& code);

    /// Of the words on the screen, which is English where the system's language is missing.
    static QLocale spoken();
    /// Our words in a locale's language, or in English if we lack it.
    static bool load(QTranslator& translator, const QLocale& locale);

    /// One for each file in translations/.
    static QStringList codes();
    /// In the language itself.
    static QString nameOf(const QString& code);

private:
    QTranslator ours_;
    QTranslator qts_;
};

} // namespace flagday::wording
