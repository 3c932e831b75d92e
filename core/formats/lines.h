#pragma once

#include "core/formats/read_error.h"

#include <optional>
#include <vector>

namespace flagday::formats {

/// Stands for a character that was taken off a line, and is no part of it.
inline constexpr QChar filler = QChar::ByteOrderMark;
/// Ends a line, and also a quotation or a fenced block.
inline constexpr QChar seam = QChar::ParagraphSeparator;

inline bool endsLine(QChar character) {
    constexpr char16_t nextLine = 0x85;
    const char16_t unit = character.unicode();
    return (unit <= u'\r' || unit >= nextLine) &&
           (unit == u'\n' || unit == u'\r' || unit == nextLine || unit == QChar::LineSeparator ||
            character == seam);
}

/// A line of a text, or a part of one, that knows where it came from.
struct Line {
    QStringView text;
    Place place;

    /// A column is a Unicode code point. A row of a list may run over several lines.
    Place placeOf(qsizetype index) const;
    Line sliced(qsizetype from, qsizetype length) const {
        return {text.sliced(from, length), placeOf(from)};
    }
    Line sliced(qsizetype from) const { return sliced(from, text.size() - from); }
    Line trimmed() const;
};

/// Walks a text by any line ending, past lines that are empty. It holds no list of them, so a file
/// of millions of lines costs no memory. The text must outlive it.
class Lines {
public:
    explicit Lines(QStringView text);

    bool atEnd() const { return !next_; }
    const Line& peek() const { return *next_; }
    Line take();
    std::vector<Line> takeUpTo(int count);

    /// Also passes lines of spaces and tabs, which only a grid gives a meaning.
    Lines& skipBlank();
    /// How many characters are still to come.
    qsizetype left() const { return rest_.size(); }

private:
    void advance();

    QStringView rest_;
    int number_ = 0;
    std::optional<Line> next_;
};

/// UTF-8, or what a byte-order mark names. Bytes that are neither become U+FFFD.
QString decodeText(const QByteArray& bytes);

/// Undoes the wrapping of a long word.
QString withoutSpaces(QStringView text);

/// Refuses a text that was saved in some other encoding, at the first character that shows it.
std::optional<ReadError> checkDecoded(QStringView text);

} // namespace flagday::formats
