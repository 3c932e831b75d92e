#include "core/formats/read.h"

#include "core/formats/embedded_codes.h"
#include "core/formats/files.h"
#include "core/formats/format_table.h"
#include "core/formats/limits.h"
#include "core/formats/lines.h"
#include "core/formats/message.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStringConverter>
#include <QUrl>

namespace flagday::formats {
namespace {

bool isBinary(const QByteArray& bytes) {
    constexpr int telling = 1 << 18;
    return !QStringConverter::encodingForData(bytes) &&
           std::ranges::any_of(bytes.left(telling), [](unsigned char byte) { return byte < '\t'; });
}

/// The answer of the first format that takes the input for its own.
template <class Input, class Reader>
std::optional<Read<Contents>> firstClaim(const Input& input, Reader FormatEntry::*reader) {
    for (const FormatEntry& format : formatTable()) {
        if (auto contents = format.*reader != nullptr ? (format.*reader)(input) : std::nullopt) {
            return contents;
        }
    }
    return std::nullopt;
}

/// Whether a text that is no board was more likely meant as a path. `a/b.txt` is a bad grid too.
bool isMissingFile(const QString& text, const ReadError& error) {
    static const QRegularExpression extension(R"(\.[[:alpha:]]{3,7}$)");
    return !text.contains(u'\n') &&
           (error.code == ReadError::Code::NotABoard ||
            (error.code == ReadError::Code::StrayCharacter && text.contains(extension)));
}

} // namespace

Read<Contents> read(const QByteArray& bytes, const QString& fileNameHint,
                    const TaskControl& control) {
    if (bytes.size() > maxFileBytes) {
        return ReadError{ReadError::Code::FileTooLarge};
    }
    const ByteInput file{bytes, QFileInfo(fileNameHint).suffix().toLower(), isBinary(bytes)};
    if (auto contents = firstClaim(file, &FormatEntry::readBytes); contents || file.isBinary) {
        return std::move(contents).value_or(ReadError{ReadError::Code::NotABoard});
    }
    const QString text = decodeText(bytes);
    if (QStringView(text).trimmed().isEmpty()) {
        return ReadError{ReadError::Code::Empty};
    }
    const QString message = unwrapped(text);
    const TextInput input{message, fromSignature(message),
                          message.size() > longestMessage ? QString() : linkText(message), control};
    return firstClaim(input, &FormatEntry::readText)
        .value_or(ReadError{ReadError::Code::NotABoard});
}

Read<Contents> readFile(const QString& path, const TaskControl& control) {
    const auto bytes = readBytes(path);
    return bytes ? read(*bytes, path, control) : bytes.error();
}

QString fileNamedBy(const QString& fileOrText) {
    if (const QString trimmed = fileOrText.trimmed(); trimmed.startsWith("file:")) {
        return QUrl(trimmed).toLocalFile();
    }
    // Windows takes a grid such as "*./.." for a way to the current folder.
    const QFileInfo named(fileOrText);
    return named.exists() && !(named.isDir() && fileOrText.contains(u'*')) ? fileOrText : QString();
}

Read<Contents> readInput(const QString& fileOrText) {
    if (const QString path = fileNamedBy(fileOrText); !path.isEmpty()) {
        return readFile(path);
    }
    const QString trimmed = fileOrText.trimmed();
    auto contents = read(fileOrText.toUtf8());
    if (!contents && isMissingFile(trimmed, contents.error())) {
        return ReadError{.code = ReadError::Code::NoSuchInput, .text = trimmed};
    }
    return contents;
}

} // namespace flagday::formats
