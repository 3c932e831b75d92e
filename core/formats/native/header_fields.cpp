#include "core/formats/native/header_fields.h"

#include "core/formats/limits.h"
#include "core/formats/typed/prose.h"

#include <QRegularExpression>

namespace flagday::formats {
namespace {

/// Whether `next` is the rest of a line that was too long for a mail program.
bool wasWrappedFrom(const Line& line, const Line& next) {
    constexpr int narrowestPage = 30;
    constexpr int longestChecked = 100;
    static const QRegularExpression key(R"(^[\w-]+\s*:(?!/))");
    // A row with one mistyped cell is no word, unless a space or a stop goes with it.
    static const QRegularExpression word(R"([^\P{L}RBXMrbxm]\p{L}|\p{L}[^\P{L}RBXMrbxm])");
    static const QRegularExpression sentence(R"(\p{L}{2}(?:[ !?]|\.$))");
    static const QRegularExpression lastNumber(R"(^[1-9]\d*[.!?]$)");
    const QString rest = next.text.trimmed().left(longestChecked).toString();
    return next.place.line == line.place.line + 1 &&
           line.text.size() + rest.section(u' ', 0, 0).size() >= narrowestPage &&
           !rest.contains(key) &&
           (rest.contains(lastNumber) ||
            (rest.contains(word) && (isProse(rest) || rest.contains(sentence))));
}

QString withoutWraps(const Line& value) {
    QStringList parts;
    for (Lines lines(value.text); !lines.atEnd();) {
        parts += lines.take().text.trimmed().toString();
    }
    return parts.join(u' ');
}

} // namespace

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
    for (QString keyBefore; !error_;) {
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
        } else if (has(key) && (key != u"note" || keyBefore != key)) {
            fail({ReadError::Code::RepeatedKey, line.place, key});
        }
        Line value = line.sliced(colon + 1).trimmed();
        const bool words = key == u"note" || key == u"title" || key == u"author" || key == u"pack";
        for (Line last = line; words && !lines.atEnd() && wasWrappedFrom(last, lines.peek());) {
            last = lines.take().trimmed();
            value.text = {value.text.begin(), last.text.end()};
        }
        values_.insert(key, value);
        keyBefore = key;
        if (key == u"note") {
            noteLines_.push_back(value);
        }
        if (std::ssize(noteLines_) > maxNoteLength) {
            fail({ReadError::Code::NoteTooLong, line.place});
        }
    }
}

std::string Keys::label(const QString& key) {
    const Line value = values_.value(key);
    return textOf(readLabel({withoutWraps(value), value.place}));
}

std::string Keys::note() {
    if (noteLines_.empty()) {
        return {};
    }
    QStringList lines;
    std::ranges::transform(noteLines_, std::back_inserter(lines), withoutWraps);
    return textOf(readNote({lines.join(u'\n'), noteLines_.front().place}));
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

QString noteLines(std::string_view note) {
    QString text;
    for (const QString& line : note.empty() ? QStringList() : cleanNote(note).split(u'\n')) {
        text += ("note: " + line).trimmed() + u'\n';
    }
    return text == u"note:\n" ? QString() : text;
}

} // namespace flagday::formats
