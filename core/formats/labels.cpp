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

bool isTooLong(const Line& line, int longest) {
    const QString text = line.trimmed().text.toString();
    return firstCodePoints(text, longest).size() < text.size();
}

} // namespace

QString cleanLabel(std::string_view label) {
    return cleanLine(label, maxLabelLength);
}

Read<std::string> readLabel(const Line& line) {
    if (isTooLong(line, maxLabelLength)) {
        return ReadError{ReadError::Code::LabelTooLong, line.trimmed().place};
    }
    return cleanLabel(line.text.toString().toStdString()).toStdString();
}

QString cleanNote(std::string_view note) {
    static const QRegularExpression lineBreak(R"(\r\n|[\n\r\x{2028}\x{2029}])");
    static const QRegularExpression emptyLines(R"(\n{3,})");
    QStringList lines = QString::fromUtf8(note.data(), std::ssize(note)).split(lineBreak);
    for (QString& line : lines) {
        line = cleanLine(line.toStdString(), maxNoteLength);
    }
    const QString text = lines.join(u'\n').replace(emptyLines, "\n\n").trimmed();
    return firstCodePoints(text, maxNoteLength).trimmed();
}

Read<std::string> readNote(const Line& line) {
    if (isTooLong(line, maxNoteLength)) {
        return ReadError{ReadError::Code::NoteTooLong, line.trimmed().place};
    }
    return cleanNote(line.text.toString().toStdString()).toStdString();
}

int versionForNote(std::string_view note) {
    const QString text = note.empty() ? QString() : cleanNote(note);
    return text.isEmpty() ? 1 : text.contains(u'\n') ? 3 : 2;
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
