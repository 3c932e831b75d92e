#include "core/formats/lines.h"

#include <QStringDecoder>

#include <algorithm>

namespace flagday::formats {
namespace {

bool endsLine(QChar character) {
    constexpr char16_t nextLine = 0x85;
    const char16_t unit = character.unicode();
    return unit == u'\n' || unit == u'\r' || unit == nextLine || unit == QChar::LineSeparator ||
           unit == QChar::ParagraphSeparator;
}

/// A chat program's code fence, or the line by which Excel is told a file's delimiter.
bool isPackaging(QStringView line) {
    return line.startsWith(u"```") ? line.count(u'`') == 3
                                   : line.size() == 5 && line.startsWith(u"sep=");
}

bool holdsSomething(QStringView line) {
    return !isPackaging(line) &&
           std::ranges::any_of(line, [](QChar one) { return one == u'\t' || !one.isSpace(); });
}

} // namespace

Line Line::trimmed() const {
    const QStringView kept = text.trimmed();
    return {kept, placeOf(kept.data() - text.data())};
}

Lines::Lines(QStringView text) : rest_(text) {
    advance();
}

Line Lines::take() {
    const Line line = *next_;
    advance();
    return line;
}

std::vector<Line> Lines::takeUpTo(int count) {
    std::vector<Line> taken;
    while (!atEnd() && std::ssize(taken) < count) {
        taken.push_back(take());
    }
    return taken;
}

Lines& Lines::skipBlank() {
    while (next_ && next_->text.trimmed().isEmpty()) {
        advance();
    }
    return *this;
}

void Lines::advance() {
    next_.reset();
    while (!next_ && !rest_.isEmpty()) {
        const QStringView text(rest_.begin(), std::ranges::find_if(rest_, endsLine));
        rest_ = rest_.sliced(text.size());
        const bool pair = rest_.size() > 1 && rest_[0] == u'\r' && rest_[1] == u'\n';
        rest_ = rest_.mid(pair ? 2 : 1);
        ++number_;
        if (holdsSomething(text)) {
            next_ = Line{text, {number_, 1}};
        }
    }
}

QString decodeText(const QByteArray& bytes) {
    return QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                          QStringConverter::Flag::Stateless)(bytes);
}

QString withoutSpaces(QStringView text) {
    return text.toString().removeIf([](QChar one) { return one.isSpace(); });
}

std::optional<ReadError> checkDecoded(QStringView text) {
    const qsizetype index = text.indexOf(QChar::ReplacementCharacter);
    if (index < 0) {
        return std::nullopt;
    }
    Line last;
    for (Lines lines(text.first(index + 1)); !lines.atEnd();) {
        last = lines.take();
    }
    return ReadError{ReadError::Code::NotUnicode, last.placeOf(last.text.size() - 1)};
}

} // namespace flagday::formats
