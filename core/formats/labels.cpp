#include "core/formats/labels.h"

#include "core/formats/limits.h"

#include <QRegularExpression>

namespace flagday::formats {
namespace {

QString firstCodePoints(const QString& text, qsizetype count) {
    const std::u32string points = text.left(2 * count).toStdU32String();
    return QString::fromStdU32String(points.substr(0, count));
}

QString cleanLine(std::string_view line, int longest) {
    static const QRegularExpression unprintable(R"([\p{Cc}\p{Zl}\p{Zp}\x{feff}\x{fffd}])");
    QString text = QString::fromUtf8(line.data(), std::ssize(line));
    return firstCodePoints(text.replace(unprintable, " ").trimmed(), longest).trimmed();
}

Read<std::string> readLine(const Line& line, int longest, ReadError::Code tooLong) {
    const Line trimmed = line.trimmed();
    const QString text = trimmed.text.toString();
    if (firstCodePoints(text, longest).size() < text.size()) {
        return ReadError{tooLong, trimmed.place};
    }
    return cleanLine(text.toStdString(), longest).toStdString();
}

} // namespace

QString cleanLabel(std::string_view label) {
    return cleanLine(label, maxLabelLength);
}

Read<std::string> readLabel(const Line& line) {
    return readLine(line, maxLabelLength, ReadError::Code::LabelTooLong);
}

QString cleanNote(std::string_view note) {
    return cleanLine(note, maxNoteLength);
}

Read<std::string> readNote(const Line& line) {
    return readLine(line, maxNoteLength, ReadError::Code::NoteTooLong);
}

QString safeFileName(std::string_view title) {
    // At four bytes a character, this leaves room for an extension in a name of 255 bytes.
    constexpr int longestName = 60;
    static const QRegularExpression unsafe(R"([^\p{L}\p{M}\p{N}]+)");
    static const QRegularExpression windowsDevice(R"(^(con|prn|aux|nul|com\d|lpt\d)$)",
                                                  QRegularExpression::CaseInsensitiveOption);
    const QString words = cleanLabel(title).replace(unsafe, " ").trimmed();
    const QString name = firstCodePoints(words, longestName).trimmed().replace(u' ', u'-');
    if (name.isEmpty()) {
        return "board";
    }
    return windowsDevice.match(name).hasMatch() ? "board-" + name : name;
}

} // namespace flagday::formats
