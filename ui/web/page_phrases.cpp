#include "ui/web/page_phrases.h"

#include "core/web/translations.h"
#include "ui/wording/language.h"

#include <QFile>
#include <QTranslator>
#include <QXmlStreamReader>

namespace flagday::webpage {
namespace {

web::Translation translationOf(const QTranslator& translator, const QByteArray& context,
                               const QByteArray& source, bool counted) {
    web::Translation translation{context.toStdString(), source.toStdString()};
    // Qt does not give a language's rule for plurals, so each count is tried.
    for (int count = 0; count < (counted ? web::distinctCounts : 1); ++count) {
        const std::string form =
            translator.translate(context, source, nullptr, counted ? count : -1).toStdString();
        translation.forms.push_back(form.empty() ? translation.source : form);
    }
    return translation;
}

} // namespace

QString translatedPhrases() {
    QTranslator translator;
    wording::Language::load(translator, wording::Language::spoken());
    QFile list(":/web/phrases.ts");
    QXmlStreamReader xml(list.open(QIODevice::ReadOnly) ? list.readAll() : QByteArray());
    std::vector<web::Translation> translations;
    QByteArray context;
    bool counted = false;
    while (!xml.atEnd()) {
        const QStringView name =
            xml.readNext() == QXmlStreamReader::StartElement ? xml.name() : u"";
        if (name == u"name") {
            context = xml.readElementText().toUtf8();
        } else if (name == u"message") {
            counted = xml.attributes().value("numerus") == u"yes";
        } else if (name == u"source") {
            translations.push_back(
                translationOf(translator, context, xml.readElementText().toUtf8(), counted));
        }
    }
    return QString::fromStdString(
        web::writeTranslations(QLocale().decimalPoint().toStdString(), translations));
}

} // namespace flagday::webpage
