#include "ui/wording/phrases.h"

#include <QCoreApplication>
#include <QLocale>

namespace flagday::wording {
namespace {

QString plainTextOf(const Phrase& part) {
    if (part.text != nullptr) {
        return QCoreApplication::translate(part.context, part.text, nullptr, part.count);
    }
    return part.isLetter ? QString(letterOf(static_cast<int>(part.number)))
                         : QLocale().toString(part.number);
}

} // namespace

QString describe(const Sentences& sentences) {
    return QString::fromStdString(
        spell(sentences, [](const Phrase& part) { return plainTextOf(part).toStdString(); }));
}

QString describeRichly(const Sentences& sentences, const std::function<QString(int)>& markUp) {
    return QString::fromStdString(spell(sentences, [&](const Phrase& part) {
        return (part.isLetter ? markUp(static_cast<int>(part.number))
                              : plainTextOf(part).toHtmlEscaped())
            .toStdString();
    }));
}

} // namespace flagday::wording
