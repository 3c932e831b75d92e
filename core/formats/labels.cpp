#include "core/formats/labels.h"

#include "core/formats/limits.h"

#include <QRegularExpression>

namespace flagday::formats {
namespace {

QString firstCodePoints(const QString& text, qsizetype count) {
    const std::u32string points = text.left(2 * count).toStdU32String();
    return QString::fromStdU32String(points.substr(0, count));
}

} // namespace

QString cleanLabel(std::string_view label) {
    static const QRegularExpression unprintable(R"([\p{Cc}\p{Zl}\p{Zp}\x{feff}\x{fffd}])");
    QString text = QString::fromUtf8(label.data(), std::ssize(label));
    return firstCodePoints(text.replace(unprintable, " ").trimmed(), maxLabelLength).trimmed();
}

Read<std::string> readLabel(const Line& line) {
    const Line label = line.trimmed();
    const QString text = label.text.toString();
    if (firstCodePoints(text, maxLabelLength).size() < text.size()) {
        return ReadError{ReadError::Code::LabelTooLong, label.place};
    }
    return cleanLabel(text.toStdString()).toStdString();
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
