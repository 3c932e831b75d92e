#include "core/formats/keys.h"

namespace flagday::formats {

bool isRule(QStringView line) {
    const QStringView text = line.trimmed();
    return text == sectionRule || text == u"—" || text == u"—-" || text == u"–-";
}

bool takeRule(Lines& lines) {
    if (lines.skipBlank().atEnd() || !isRule(lines.peek().text)) {
        return false;
    }
    lines.take();
    return true;
}

Read<bool> takeSignature(Lines& lines, QStringView name, int newest) {
    const QStringView first = lines.skipBlank().atEnd() ? u"" : lines.peek().text.trimmed();
    const int version =
        first.startsWith(name, Qt::CaseInsensitive) ? first.sliced(name.size()).toInt() : 0;
    if (version > newest) {
        return ReadError{ReadError::Code::NewerVersion};
    }
    if (version > 0) {
        lines.take();
    }
    return version > 0;
}

Keys::Keys(Lines& lines, const QStringList& known) {
    while (!error_) {
        Lines ahead = lines;
        if (ahead.skipBlank().atEnd() || !ahead.peek().text.contains(u':')) {
            return;
        }
        const Line line = ahead.take().trimmed();
        lines = ahead;
        const qsizetype colon = line.text.indexOf(u':');
        const QString key = line.text.first(colon).trimmed().toString().toLower();
        if (!known.contains(key)) {
            fail({ReadError::Code::UnknownKey, line.place, key});
        } else if (has(key)) {
            fail({ReadError::Code::RepeatedKey, line.place, key});
        }
        values_.insert(key, line.sliced(colon + 1).trimmed());
    }
}

std::string Keys::textOf(const Read<std::string>& text) {
    if (!text) {
        fail(text.error());
    }
    return text ? *text : std::string();
}

qint64 Keys::number(const QString& key, qint64 most) {
    bool valid = true;
    const qint64 value = has(key) ? values_[key].text.toLongLong(&valid) : 0;
    if (!valid || value < 0 || value > most) {
        refuseValue(key);
        return 0;
    }
    return value;
}

void Keys::refuseValue(const QString& key) {
    fail({ReadError::Code::BadValue, values_.value(key).place, key});
}

qsizetype Keys::indexOfValue(const QString& key, const QStringList& names) {
    const qsizetype index = has(key) ? names.indexOf(values_[key].text.toString().toLower()) : 0;
    if (index < 0) {
        refuseValue(key);
    }
    return std::max<qsizetype>(index, 0);
}

QString keyLine(const QString& key, const QString& value) {
    return value.isEmpty() ? QString() : key + ": " + value + u'\n';
}

} // namespace flagday::formats
