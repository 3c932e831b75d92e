#include "core/formats/lines.h"

#include <QStringDecoder>

#include <algorithm>

namespace flagday::formats {

Place Line::placeOf(qsizetype index) const {
    Place found = place;
    for (qsizetype at = 0; at < index; ++at) {
        if (!endsLine(text[at])) {
            found.column += text[at].isLowSurrogate() ? 0 : 1;
        } else if (!text.sliced(at).startsWith(u"\r\n")) {
            found = {found.line + 1, 1};
        }
    }
    return found;
}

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
    while (next_ && std::ranges::all_of(next_->text, [](QChar one) { return one.isSpace(); })) {
        advance();
    }
    return *this;
}

void Lines::advance() {
    next_.reset();
    while (!next_ && !rest_.isEmpty()) {
        const QStringView text(
            rest_.begin(), std::ranges::find_if(rest_, [](QChar one) { return endsLine(one); }));
        rest_ = rest_.sliced(text.size());
        const bool pair = rest_.size() > 1 && rest_[0] == u'\r' && rest_[1] == u'\n';
        rest_ = rest_.mid(pair ? 2 : 1);
        ++number_;
        const auto isKept = [](QChar one) { return one != filler; };
        if (const auto* first = std::ranges::find_if(text, isKept); first != text.end()) {
            const auto* end = std::find_if(text.rbegin(), text.rend(), isKept).base();
            next_ = Line{{first, end}, {number_, static_cast<int>(first - text.begin()) + 1}};
        }
    }
}

QString decodeText(const QByteArray& bytes) {
    return QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                          QStringConverter::Flag::Stateless)(bytes);
}

QString withoutSpaces(QStringView text) {
    return text.toString().removeIf([](QChar one) { return one.isSpace() || one == filler; });
}

std::optional<ReadError> checkDecoded(QStringView text) {
    const qsizetype index = text.indexOf(QChar::ReplacementCharacter);
    if (index < 0) {
        return std::nullopt;
    }
    return ReadError{ReadError::Code::NotUnicode, Line{text, {1, 1}}.placeOf(index)};
}

} // namespace flagday::formats
