#include "core/storage/scores/csv.h"

#include <QRegularExpression>

namespace flagday::storage {

char csvSeparator(const QLocale& locale) {
    return locale.decimalPoint() == u',' ? ';' : ',';
}

QByteArray csvText(QString text) {
    static const QRegularExpression formula(
        R"((^|[;\t\r\n])(?=[\s"\x00]*[=+\-@\x{FF1D}\x{FF0B}\x{FF0D}\x{FF20}]))",
        QRegularExpression::UseUnicodePropertiesOption);
    return '"' + text.replace(formula, "\\1'").toUtf8().replace('"', "\"\"") + '"';
}

} // namespace flagday::storage
