#pragma once

#include "core/formats/read_error.h"

#include <optional>
#include <vector>

namespace flagday::formats {

/// A line of a text, or a part of one, that knows where it came from.
struct Line {
    QStringView text;
    Place place;

    Place placeOf(qsizetype index) const {
        return {place.line, place.column + static_cast<int>(index)};
    }
    Line sliced(qsizetype from, qsizetype length) const {
        return {text.sliced(from, length), placeOf(from)};
    }
    Line sliced(qsizetype from) const { return sliced(from, text.size() - from); }
    Line trimmed() const;
};

/// Walks a text by any line ending, past lines that are empty, only spaces, a code fence or
/// Excel's `sep=;`. It holds no list of them, so a file of millions of lines costs no memory.
/// The text must outlive it.
class Lines {
public:
    explicit Lines(QStringView text);

    bool atEnd() const { return !next_; }
    const Line& peek() const { return *next_; }
    Line take();
    std::vector<Line> takeUpTo(int count);

    /// Also passes lines of tabs, which only a spreadsheet's grid gives a meaning.
    Lines& skipBlank();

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
